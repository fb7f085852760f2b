const BASICS = new RegExp(
  `^(${[
    'PATH|HOME|USER|LOGNAME|SHELL|TERM|TZ|LANG|LANGUAGE|LC_[A-Z]+|TMPDIR|TMP|TEMP',
    'XDG_(CONFIG|CACHE|DATA|STATE)_HOME|XDG_RUNTIME_DIR',
    '(HTTP|HTTPS|ALL|NO)_PROXY|SSL_CERT_(FILE|DIR)|NODE_EXTRA_CA_CERTS|(REQUESTS|CURL)_CA_BUNDLE',
    'PATHEXT|COMSPEC|SYSTEMROOT|SYSTEMDRIVE|WINDIR|USERPROFILE|USERNAME|HOMEDRIVE|HOMEPATH',
    'APPDATA|LOCALAPPDATA|PROGRAMDATA|PROGRAMFILES|PROGRAMFILES\\(X86\\)|PROCESSOR_ARCHITECTURE',
  ].join('|')})$`,
  'i',
);

/** The part of Wirebench's own environment that a stdio server gets, much as in a real host. */
export function basicEnvironment(): Record<string, string> {
  return Object.fromEntries(
    Object.entries(process.env).flatMap(([name, value]) =>
      value !== undefined && BASICS.test(name) ? [[name, value]] : [],
    ),
  );
}
