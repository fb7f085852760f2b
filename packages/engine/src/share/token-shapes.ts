// Credentials that their issuers give a recognisable form.

const SHAPES: [label: string, pattern: RegExp][] = [
  [
    'private-key',
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:[^-"]|-(?!----)){16,16384}(?:-----END [A-Z ]{11,40}-----)?/,
  ],
  ['jwt', /eyJ[\w-]{8,2000}\.(?:eyJ[\w-]{4,}\.[\w-]*|[\w-]*(?:\.[\w-]{8,}){3})/],
  ['github-token', /gh[pousr]_[A-Za-z\d]{20,}|github_pat_\w{22,}/],
  ['gitlab-token', /gl(?:pat|dt|rt|ptt)-[\w-]{20,}/],
  ['anthropic-key', /sk-ant-[\w-]{20,}/],
  ['api-key', /sk-(?=[\w-]{0,60}[A-Z\d])[\w-]{20,}/],
  ['stripe-key', /[sr]k_(?:live|test)_[A-Za-z\d]{10,}|whsec_[A-Za-z\d+/]{20,}/],
  ['slack-token', /(?:xox[abeprs]|xapp)-\d[\w-]{10,}|(?<=hooks\.slack\.com\/services\/)[\w/]{24,}/],
  ['aws-key-id', /(?:AKIA|ASIA)[A-Z\d]{16}(?![A-Za-z\d])/],
  ['google-key', /AIza[\w-]{35}|ya29\.[\w.-]{20,}|GOCSPX-[\w-]{20,}/],
  ['npm-token', /npm_[A-Za-z\d]{36}/],
  ['pypi-token', /pypi-AgE[\w-]{40,}/],
  ['sendgrid-key', /SG\.[\w-]{20,24}\.[\w-]{39,}/],
  [
    'api-token',
    /(?:hf|gsk|ntn|lin_api|shp(?:at|ss|ca)|do[opr]_v1|sbp|sntry[su]|figd|r8)_[A-Za-z\d]{30,}|(?:xai|pplx|tvly)-[A-Za-z\d]{30,}/,
  ],
  ['bearer-token', /(?<=[Bb]earer )(?=[\w.~+/-]{0,80}\d)[\w.~+/-]{15,}[\w~+/=-]=?/],
];

// An escape such as \n or %3D may stand right before a token.
const START = String.raw`(?<!(?<!\\|%[\dA-F])[A-Za-z\d])`;
// An open-ended repeat overflows the stack on a run of some megabytes.
const bounded = ({ source }: RegExp) => source.replaceAll(',}', ',65536}');
const ANY = new RegExp(`${START}(?:${SHAPES.map(([, shape]) => `(${bounded(shape)})`).join('|')})`, 'g');
const SHORTEST = 18;

export function findShapes(text: string, report: (label: string, value: string) => void): void {
  if (text.length < SHORTEST) return;
  ANY.lastIndex = 0;
  for (let match = ANY.exec(text); match; match = ANY.exec(text)) {
    const [value, ...groups] = match;
    report(SHAPES[groups.findIndex(Boolean)]?.[0] ?? 'token', value);
  }
}
