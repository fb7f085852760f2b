import type { Group } from '../group.ts';
import { appMessages } from './app-messages.ts';
import { apps } from './apps.ts';
import { authorization } from './authorization.ts';
import { capabilities } from './capabilities.ts';
import { deprecated } from './deprecated.ts';
import { errors } from './errors.ts';
import { framing } from './framing.ts';
import { httpRequests } from './http-requests.ts';
import { httpResponses } from './http-responses.ts';
import { ids } from './ids.ts';
import { lifecycle } from './lifecycle.ts';
import { listing } from './listing.ts';
import { logging } from './logging.ts';
import { progress } from './progress.ts';
import { questions } from './questions.ts';
import { results } from './results.ts';
import { rounds } from './rounds.ts';
import { schemas } from './schemas.ts';
import { shapes } from './shapes.ts';
import { skills } from './skills.ts';
import { subscriptions } from './subscriptions.ts';
import { taskExtension } from './task-extension.ts';
import { tasks } from './tasks.ts';
import { tools } from './tools.ts';

export const SPEC_GROUPS: readonly Group[] = [
  framing,
  ids,
  lifecycle,
  shapes,
  errors,
  results,
  capabilities,
  listing,
  tools,
  schemas,
  progress,
  subscriptions,
  rounds,
  questions,
  tasks,
  taskExtension,
  apps,
  appMessages,
  skills,
  logging,
  httpRequests,
  httpResponses,
  authorization,
  deprecated,
];
