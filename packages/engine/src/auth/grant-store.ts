import { asArray, asObject, isString, type JsonObject, type OAuthSettings, shaped } from '@wirebench/wire';
import { Refusal } from '../refusal.ts';
import { credentialsFile } from '../stored/home-file.ts';
import { type Grant, isGrant, sameIssuer, suits } from './grant.ts';

/** The issuer that an endpoint named when the person's own client first signed in to it. */
interface Binding {
  endpoint: string;
  clientId: string;
  issuer: string;
}

/** The `oauth` member of the credentials file. The newest grant comes first. */
interface Stored {
  grants: Grant[];
  bindings: Binding[];
}

const isBinding = shaped({ endpoint: isString, clientId: isString, issuer: isString });

function storedIn({ oauth }: JsonObject): Stored {
  const { grants, bindings } = asObject(oauth);
  return {
    grants: asArray(grants).filter(isGrant) as Grant[],
    bindings: asArray(bindings).filter(isBinding) as Binding[],
  };
}

const ownClient = ({ client }: Grant) => (client?.own ? client.id : undefined);

const sameKey = (a: Grant, b: Grant) =>
  a.service.issuer === b.service.issuer && a.resource === b.resource && ownClient(a) === ownClient(b);

/**
 * One MCP endpoint's view of the stored grants, which are keyed by issuer, resource and own client.
 * Every read is of the file, so that the page and the command line see each other's sign-ins and sign-outs.
 */
export class GrantStore {
  /** Why the file cannot be used. Changes are then kept in `unsaved`. */
  problem?: string;
  private unsaved?: Stored;

  constructor(readonly endpoint: string) {}

  /** The grant whose token this endpoint is sent. */
  current(settings: OAuthSettings): Grant | undefined {
    return this.read().grants.find((grant) => grant.endpoints.includes(this.endpoint) && suits(grant, settings));
  }

  find(issuer: string, resource: string, settings: OAuthSettings): Grant | undefined {
    return this.read().grants.find(
      (grant) => grant.service.issuer === issuer && grant.resource === resource && suits(grant, settings),
    );
  }

  boundIssuer(clientId: string): string | undefined {
    return this.read().bindings.find((each) => each.endpoint === this.endpoint && each.clientId === clientId)?.issuer;
  }

  /** Stores a new grant. With `clientId`, the person's credentials under that ID are bound to the grant's issuer. */
  save(grant: Grant, clientId?: string): Promise<void> {
    const { endpoint } = this;
    const { issuer } = grant.service;
    return this.change((stored) => {
      const earlier = stored.grants.find((each) => sameKey(each, grant));
      grant.endpoints = [...new Set([endpoint, ...(earlier?.endpoints ?? [])])];
      // An endpoint that has moved to another issuer or resource is no longer sent the old tokens.
      for (const each of stored.grants)
        if (!sameIssuer(each.service.issuer, issuer) || each.resource !== grant.resource)
          each.endpoints = each.endpoints.filter((other) => other !== endpoint);
      stored.grants = [grant, ...stored.grants.filter((each) => each !== earlier && each.endpoints.length > 0)];
      if (clientId === undefined) return;
      const others = stored.bindings.filter((each) => each.endpoint !== endpoint || each.clientId !== clientId);
      stored.bindings = [...others, { endpoint, clientId, issuer }];
    });
  }

  /**
   * Edits the stored form of a grant while other processes wait, so that a rotating refresh token is spent once.
   * Gives nothing if it has been signed out of.
   */
  async edit(grant: Grant, edit: (latest: Grant) => void | Promise<void>): Promise<Grant | undefined> {
    let latest: Grant | undefined;
    await this.change(async (stored) => {
      latest = stored.grants.find((each) => sameKey(each, grant));
      if (!latest) return;
      stored.grants = [latest, ...stored.grants.filter((each) => each !== latest)];
      await edit(latest);
    });
    return latest;
  }

  /** Forgets this endpoint's grants, and gives them. */
  async remove(): Promise<Grant[]> {
    const isOwn = (grant: Grant) => grant.endpoints.includes(this.endpoint);
    let removed: Grant[] = [];
    if (!this.read().grants.some(isOwn)) return removed;
    await this.change((stored) => {
      removed = stored.grants.filter(isOwn);
      stored.grants = stored.grants.filter((grant) => !isOwn(grant));
    });
    return removed;
  }

  private read(): Stored {
    if (this.unsaved) return this.unsaved;
    try {
      this.problem = undefined;
      return storedIn(credentialsFile.read());
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.problem = error.message;
      return storedIn({});
    }
  }

  private async change(change: (stored: Stored) => void | Promise<void>): Promise<void> {
    if (this.unsaved) return change(this.unsaved);
    let changed: Stored | undefined;
    try {
      await credentialsFile.update(async (file) => {
        const stored = storedIn(file);
        await change(stored);
        file.oauth = { ...asObject(file.oauth), ...(changed = stored) };
      });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.unsaved = changed ?? this.read();
      this.problem = error.message;
      if (!changed) await change(this.unsaved);
    }
  }
}
