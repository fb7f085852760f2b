import { defineRules, LAST_LEGACY, STRUCTURED } from '../rule.ts';
import { advice, always, from, modern, must, should } from '../spec/define.ts';

const SCHEMA = always('schema');
const META_KEYS = from(STRUCTURED, 'basic#meta');

/** The rules that the shapes of messages hold. */
export const S = defineRules({
  'params-shape': must(
    'either',
    SCHEMA,
    'The params of a request or notification have the members and types of its method',
    'Give the member that is named the type that the schema asks for, or leave it out if it is optional.',
  ),
  'result-shape': must(
    'either',
    SCHEMA,
    'A result has the members and types of its method',
    'Give the member that is named the type that the schema asks for, or leave it out if it is optional.',
  ),
  'error-shape': must(
    'either',
    always('basic#error-responses'),
    'An error has an integer `code`, a `message`, and the `data` that its code calls for',
    'Send an integer `code` and a string `message`, with the `data` that the schema gives for that code.',
  ),
  'item-shape': must(
    'server',
    SCHEMA,
    'A listed tool, resource, template or prompt has the members and types of its kind',
    'Give the member that is named the type that the schema asks for, or leave it out if it is optional.',
  ),
  'tool-schema-root': must(
    'server',
    always('server/tools#tool'),
    'A tool’s `inputSchema` is an object with `"type": "object"`; before 2026-07-28 so is its `outputSchema`, and their properties are objects',
    'Write the schema as an object with `"type": "object"`, and an object for each of its properties.',
  ),
  'content-shape': must(
    'either',
    always('server/tools#tool-result'),
    'A content block has a type that the revision knows, and the members of that type',
    'Use one of the revision’s content types, with the members that it needs.',
  ),
  'content-base64': must(
    'either',
    always('server/resources#binary-content'),
    'Binary data is base64',
    'Send the bytes alone in standard base64 with padding, without a `data:` prefix or line breaks.',
  ),
  'mime-type': must(
    'either',
    always('server/prompts#image-content'),
    'A `mimeType` is a MIME type',
    'Write a type and a subtype, such as `image/png`.',
  ),
  'embedded-mime-type': advice(
    'server',
    always('server/prompts#embedded-resources'),
    'A resource that a prompt embeds names its MIME type, which the text requires and the schema does not',
    'Add `mimeType` to the embedded resource.',
  ),
  'resource-uri': must(
    'either',
    always('server/resources#custom-uri-schemes'),
    'A resource’s `uri` is an absolute URI',
    'Begin the URI with a scheme, and percent-encode spaces and other special characters.',
  ),
  'resource-uri-template': must(
    'server',
    always('server/resources#resource-templates'),
    'A `uriTemplate` follows RFC 6570',
    'Close every brace, and name variables with letters, digits and `_`.',
  ),
  'annotations-shape': must(
    'either',
    always('server/resources#annotations'),
    'Annotations have an `audience` of roles, a `priority` from 0 to 1 and an ISO 8601 `lastModified`',
    'Correct the annotation that is named, or leave it out.',
  ),
  'icon-source': should(
    'either',
    from(LAST_LEGACY, 'basic#icons'),
    'An icon’s `src` is an https or `data:` URI, since clients refuse others',
    'Serve the icon over https, or embed it as a `data:` URI.',
  ),
  'meta-key': must(
    'either',
    META_KEYS,
    'A `_meta` key is a name with an optional prefix, and an extension’s id always has the prefix',
    'Write the key like `com.example/name`, beginning and ending with a letter or digit.',
  ),
  'trace-context': must(
    'either',
    modern('basic#meta'),
    '`traceparent` in `_meta` follows W3C Trace Context',
    'Write `traceparent` as version, trace id, parent id and flags in lowercase hex, joined by `-`.',
  ),
  'completion-size': must(
    'server',
    always('server/utilities/completion#completion-results'),
    'A completion has at most 100 values',
    'Send the first 100 values, and set `hasMore`.',
  ),
  'input-request-shape': must(
    'server',
    always('basic/patterns/mrtr#inputrequests', 'schema'),
    'A request for input is an elicitation, a sampling request or a request for roots, with the params of its kind',
    'Give the request a `method` of those three, and the `params` that the schema asks for.',
  ),
  'form-schema': must(
    'server',
    from(STRUCTURED, 'client/elicitation#requested-schema'),
    'A form’s schema is a flat object of strings, numbers, booleans and choices',
    'Flatten the form into fields of the types and formats that elicitation allows.',
  ),
  'root-uri': must(
    'client',
    always('client/roots#root'),
    'A root is a `file://` URI',
    'Send each root as a `file://` URI.',
  ),
});
