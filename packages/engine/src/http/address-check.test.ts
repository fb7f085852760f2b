// Only the functions are called: no request is made to any of these.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { refusedAddress, refusedUrl } from './address-check.ts';

test.each(
  `169.254.169.254 169.254.170.2 169.254.169.254. 2852039166 0xa9fea9fe 0251.0376.0251.0376 0xa9.254.43518 169.254.43518
  １６９。２５４。１６９。２５４ %31%36%39.254.169.254 user:pw@169.254.169.254 example.com@169.254.169.254 169.254.169.254:8080
  100.100.100.200 168.63.129.16 192.0.0.192 [fe80::1] [FEBF::1] [fd00:ec2::254] [fd00:0ec2:0:0:0:0:0:23] [fd20:ce::254]
  [::ffff:169.254.169.254] [::ffff:a9fe:a9fe] [0:0:0:0:0:ffff:6464:64c8] [::a9fe:a9fe] [::ffff:0:a9fe:a9fe] [64:ff9b::a9fe:a9fe]
  [2002:a9fe:a9fe::1] metadata metadata.google.internal METADATA.Google.Internal. metadata.goog instance-data
  instance-data.ec2.internal instance-data.eu-west-1.compute.internal metadata.tencentyun.com`.split(/\s+/),
)('the host %s is refused', (host) => {
  for (const scheme of ['http', 'https']) expect(refusedUrl(`${scheme}://${host}/x`)).toContain('cloud-metadata');
});

test.each([
  'file:///etc/passwd',
  'javascript:alert(1)',
  'data:,x',
  'ftp://example.com/',
  'ws://example.com/',
  '//example.com',
  '',
])('%j is refused for its scheme', (url) => expect(refusedUrl(url)).toBe('it is not an http or https URL'));

test.each(
  `example.com localhost:3000 127.0.0.1 [::1] 10.0.0.5 192.168.1.2 169.253.255.255 169.255.0.0 100.100.100.100 [fd12::1] [fec0::1]
  [::ffff:10.0.0.5] metadata.example.com auth.corp.internal 169.254.169.254@example.com`.split(/\s+/),
)('the host %s is admitted', (host) => expect(refusedUrl(`https://${host}/169.254.169.254`)).toBeUndefined());

test('a resolved address is refused with or without a zone', () => {
  expect(['fe80::1%eth0', '::ffff:169.254.0.1', '169.254.0.1'].filter((each) => !refusedAddress(each))).toEqual([]);
  expect(refusedAddress('203.0.113.7')).toBeUndefined();
});

test('every link-local address is refused, however it is written', () => {
  const check = fc.property(fc.nat(0xffff), (low) => {
    const whole = 0xa9fe0000 + low;
    const hosts = [
      whole,
      `0x${whole.toString(16)}`,
      `0${whole.toString(8)}`,
      `169.254.${low}`,
      `[::ffff:a9fe:${low.toString(16)}]`,
    ];
    expect(hosts.filter((host) => !refusedUrl(`http://${host}/`)?.includes('link-local'))).toEqual([]);
  });
  fc.assert(check, { seed: 1 });
});
