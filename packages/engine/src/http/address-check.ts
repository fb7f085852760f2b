// A server chooses where a redirect or a sign-in leads. These checks keep it from aiming requests at the machine's cloud credentials.
import { BlockList, isIP } from 'node:net';
import { webUrl } from '@wirebench/wire';

const METADATA_NAME =
  /^(metadata|instance-data(\..+\.internal|\.internal)?|(.+\.)?metadata\.(google\.internal|goog|internal|tencentyun\.com|platformequinix\.com|packet\.net)|api\.metadata\.cloud\.ibm\.com)$/;

/** Link-local, and the metadata services of Alibaba, Azure and Oracle that lie outside it. */
const IPV4: [address: string, bits: number][] = [
  ['169.254.0.0', 16],
  ['100.100.100.200', 32],
  ['168.63.129.16', 32],
  ['192.0.0.192', 32],
];
/** Link-local, and the metadata services of AWS, Google, Oracle, Akamai and Scaleway. */
const IPV6: [address: string, bits: number][] = [
  ['fe80::', 10],
  ['fd00:ec2::', 32],
  ['fd20:ce::254', 128],
  ['fd00:c1::a9fe:a9fe', 128],
  ['fd00:a9fe:a9fe::1', 128],
  ['fd00:42::42', 128],
];
/** The ways of writing an IPv4 address at the end of an IPv6 one: mapped, translated, compatible and NAT64. */
const EMBEDDINGS = ['::ffff:', '::ffff:0:', '::', '64:ff9b::', '64:ff9b:1::'];

const refused = new BlockList();
for (const [address, bits] of IPV6) refused.addSubnet(address, bits, 'ipv6');
for (const [address, bits] of IPV4) {
  refused.addSubnet(address, bits, 'ipv4');
  for (const prefix of EMBEDDINGS) refused.addSubnet(prefix + address, 96 + bits, 'ipv6');
  const sixToFour = Buffer.from(address.split('.').map(Number)).toString('hex').replace(/^.{4}/, '$&:');
  refused.addSubnet(`2002:${sixToFour}::`, 16 + bits, 'ipv6');
}

/** Why an IP address must not be connected to, if so. */
export function refusedAddress(address: string): string | undefined {
  const [bare = ''] = address.split('%');
  const family = isIP(bare);
  const listed = family !== 0 && refused.check(bare, family === 4 ? 'ipv4' : 'ipv6');
  return listed ? `${address} is a link-local or cloud-metadata address` : undefined;
}

/** Why a URL that a server named must not be fetched or opened, if so. */
export function refusedUrl(text: string): string | undefined {
  const url = webUrl(text);
  if (!url) return 'it is not an http or https URL';
  // The URL parser has turned decimal, octal, hexadecimal and full-width spellings into the usual one.
  const host = url.hostname.replace(/^\[|\]$|\.+$/g, '');
  return METADATA_NAME.test(host) ? `${host} is a cloud-metadata host` : refusedAddress(host);
}
