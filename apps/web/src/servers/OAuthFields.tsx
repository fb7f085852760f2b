import { OAUTH_SECRETS, type OAuthSettings } from '@wirebench/wire';
import type { Draft } from './draft.ts';
import { ChoiceField, Fold, TextField } from './Fields.tsx';

type Texts = [key: keyof OAuthSettings, label: string, hint?: string][];

const CLIENT: Texts = [
  ['clientId', 'Client ID', 'for a client that is already registered'],
  ['clientSecret', 'Client secret'],
  ['scopes', 'Scopes', 'those that the server suggests'],
  ['clientMetadataUrl', 'Client metadata URL'],
];
const RARE: Texts = [
  ['issuer', 'Issuer', 'where the client is registered'],
  ['callbackPort', 'Callback port'],
  ['redirectUri', 'Redirect URI'],
  ['privateKeyFile', 'Private key file', 'a PEM file, to sign a JWT in place of a secret'],
  ['signingAlgorithm', 'Signing algorithm', 'the usual one for the key'],
  ['assertion', 'JWT assertion', 'a JWT that a platform issued to this workload'],
  ['idpIssuer', 'Identity provider', 'its issuer URL, for enterprise-managed authorization'],
  ['idpClientId', 'Provider client ID'],
  ['idpClientSecret', 'Provider client secret'],
  ['idpToken', 'ID token'],
];

interface Props {
  oauth: Draft['oauth'];
  open: boolean;
  onChange: (oauth: Draft['oauth']) => void;
}

export function OAuthFields({ oauth, open, onChange }: Props) {
  const bind = (key: keyof OAuthSettings) => ({
    value: oauth[key] ?? '',
    onChange: (text: string) => onChange({ ...oauth, [key]: text }),
  });
  const fields = (texts: Texts) =>
    texts.map(([key, label, hint]) => (
      <TextField
        key={key}
        field="oauth"
        label={label}
        hint={hint}
        secret={OAUTH_SECRETS.some((each) => each === key)}
        {...bind(key)}
      />
    ));
  const set = Object.keys(oauth);
  return (
    <Fold title="OAuth client" open={open || set.length > 0}>
      {fields(CLIENT)}
      <Fold title="Other ways to sign in" open={set.some((key) => !CLIENT.some(([usual]) => usual === key))}>
        <ChoiceField
          label="Grant"
          choices={[
            ['', 'Automatic'],
            ['authorization_code', 'In a browser'],
            ['client_credentials', 'Client credentials'],
            ['jwt_bearer', 'JWT bearer'],
            ['enterprise', 'Enterprise-managed'],
          ]}
          {...bind('grant')}
        />
        <ChoiceField
          label="DPoP"
          choices={[
            ['', 'If the server asks'],
            ['true', 'Always'],
            ['false', 'Never'],
          ]}
          {...bind('dpop')}
        />
        {fields(RARE)}
      </Fold>
    </Fold>
  );
}
