/** An MCP App with no library: it speaks JSON-RPC to its host over `postMessage`. */
export const SALES_APP = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Sales by month</title>
<style>
  :root { color-scheme: light dark; font: 13px/1.4 var(--font-sans, system-ui, sans-serif); }
  body { margin: 0; padding: 14px 16px; color: var(--color-text-primary, CanvasText); }
  main { display: flex; flex-direction: column; gap: 10px; }
  header, footer { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 6px 12px; }
  h1 { margin: 0; font-size: 20px; font-weight: 600; }
  p, small { margin: 0; color: var(--color-text-secondary, GrayText); }
  select, button { color: inherit; font: inherit; cursor: pointer; }
  select, #ask {
    padding: 3px 8px; border: 1px solid var(--color-border-primary, GrayText); border-radius: 6px;
    background: var(--color-background-primary, Canvas);
  }
  #bars { display: flex; gap: 2%; height: 150px; }
  [data-mode="fullscreen"] #bars { height: calc(100vh - 130px); }
  [data-mode="pip"] #bars { height: 80px; }
  #bars button { display: grid; grid-template-rows: 1fr auto; flex: 1; min-width: 0; padding: 0; border: 0; background: none; }
  #bars i { align-self: end; border-radius: 4px 4px 0 0; background: var(--color-text-info, #5470e0); opacity: 0.5; }
  #bars :is(:hover, [aria-pressed="true"]) i { opacity: 1; }
  #bars small { overflow: hidden; padding-top: 3px; font-size: 11px; white-space: nowrap; }
</style>
<main>
  <header>
    <div><h1 id="total">Sales</h1><p id="caption">Waiting for the figures…</p></div>
    <select id="subject" aria-label="Subject" hidden></select>
  </header>
  <div id="bars"></div>
  <footer><p id="detail" role="status"></p><button id="ask" hidden>Ask why</button></footer>
</main>
<script type="module">
  const [total, caption, subject, bars, detail, ask] = document.querySelectorAll('[id]');
  const pending = new Map();
  let [lastId, host, sales, chosen] = [0, {}];

  const send = (message) => parent.postMessage({ jsonrpc: '2.0', ...message }, '*');
  const request = (method, params) =>
    new Promise((resolve, reject) => {
      pending.set(++lastId, { resolve, reject });
      send({ id: lastId, method, params });
    });
  const say = (text) => [{ type: 'text', text }];
  const euros = (amount) =>
    amount.toLocaleString(host.locale, { style: 'currency', currency: 'EUR', maximumFractionDigits: 0 });
  const nameOf = (month, length) => new Date(2000, month - 1).toLocaleString(host.locale, { month: length });
  const describe = ({ month, copies, revenue }) => nameOf(month, 'long') + ': ' + copies + ' copies, ' + euros(revenue);

  function choose(month) {
    chosen = month;
    for (const [index, bar] of [...bars.children].entries()) bar.ariaPressed = index + 1 === month;
    detail.textContent = month ? describe(sales.months[month - 1]) : 'Choose a month to tell the model about it.';
    ask.hidden = !month;
  }

  function draw() {
    if (!sales) return;
    const revenues = sales.months.map(({ revenue }) => revenue);
    total.textContent = euros(revenues.reduce((sum, each) => sum + each));
    caption.textContent = 'Last year’s sales of ' + sales.subject + ' books';
    subject.replaceChildren(...sales.subjects.map((name) => new Option(name, name, false, name === sales.subject)));
    subject.hidden = false;
    bars.replaceChildren(...sales.months.map((figures) => {
      const [bar, fill, label] = ['button', 'i', 'small'].map((name) => document.createElement(name));
      fill.style.height = (100 * figures.revenue) / Math.max(...revenues) + '%';
      label.textContent = nameOf(figures.month, 'short');
      bar.ariaLabel = describe(figures);
      bar.append(fill, label);
      bar.onclick = () => {
        choose(figures.month);
        request('ui/update-model-context', { content: say('The user is looking at ' + describe(figures) + '.') });
      };
      return bar;
    }));
    choose(chosen);
  }

  const fail = (why) => (caption.textContent = 'No figures. ' + (why ?? ''));

  function show(result) {
    if (!result.structuredContent) return fail(result.content?.[0]?.text);
    sales = result.structuredContent;
    draw();
  }

  function fit(changes) {
    host = { ...host, ...changes };
    const { style, dataset } = document.documentElement;
    for (const [name, value] of Object.entries(host.styles?.variables ?? {})) style.setProperty(name, value);
    style.colorScheme = host.theme ?? '';
    dataset.mode = host.displayMode;
    draw();
  }

  subject.onchange = () =>
    request('tools/call', { name: 'sales_chart', arguments: { subject: subject.value } })
      .then(show, (error) => fail(error.message));
  ask.onclick = () =>
    request('ui/message', { role: 'user', content: say('What explains the sales in ' + nameOf(chosen, 'long') + '?') });

  addEventListener('message', ({ source, data: { id, method, params, result, error } }) => {
    if (source !== parent) return;
    if (!method) {
      pending.get(id)?.[error ? 'reject' : 'resolve'](error ?? result);
      pending.delete(id);
    } else if (method === 'ui/notifications/tool-result') show(params);
    else if (method === 'ui/notifications/tool-cancelled') fail(params.reason);
    else if (method === 'ui/notifications/host-context-changed') fit(params);
    else if (id !== undefined) send({ id, result: {} });
  });

  const { hostContext } = await request('ui/initialize', {
    protocolVersion: '2026-01-26',
    appInfo: { name: 'sales-chart', version: '1.0.0' },
    appCapabilities: { availableDisplayModes: ['inline', 'pip', 'fullscreen'] },
  });
  fit(hostContext);
  send({ method: 'ui/notifications/initialized' });
  new ResizeObserver(() => {
    const { offsetWidth: width, offsetHeight: height } = document.body;
    send({ method: 'ui/notifications/size-changed', params: { width, height } });
  }).observe(document.body);
</script>
</html>
`;
