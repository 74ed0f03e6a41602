// The address says what is shown, as #path?name=value, so that it can be passed on. What else a reload or Back should
// bring back is kept with the history's entry.

function addressOf(path, parameters = {}) {
  const query = new URLSearchParams(Object.entries(parameters).filter(([, value]) => value)).toString();
  return `#${encodeURIComponent(path.toWellFormed()).replaceAll('%2F', '/')}${query && '?'}${query}`;
}

function currentAddress() {
  const [, path, query] = location.hash.match(/^#?([^?]*)\??(.*)/);
  const parameters = Object.fromEntries(new URLSearchParams(query));
  try {
    return { path: decodeURIComponent(path), parameters };
  } catch {
    return { path, parameters };
  }
}

const memory = {
  folds: history.state?.folds ?? {}, // by key, what the reader has opened or closed
  scroll: {}, // by id, of the panes that the reader has scrolled
  inspecting: undefined, // whether the details cover the list, on a narrow screen
};

// Browsers limit how often the history may be changed, so a change that follows another closely waits.
const saving = { timer: 0, due: false, address: undefined };

function remember(address = saving.address) {
  Object.assign(saving, { address, due: true });
  if (!saving.timer) save();
}

function save() {
  clearTimeout(saving.timer);
  saving.timer = 0;
  if (!saving.due) return;
  history.replaceState(memory, '', saving.address);
  Object.assign(saving, { address: undefined, due: false, timer: setTimeout(save, 350) });
}

// branch makes what follows a new entry of the history, so that Back undoes it.
function branch() {
  save();
  history.pushState(memory, '');
}

// navigate goes to an address as a link does, but on a narrow screen it shows the list, and not the details.
function navigate(address) {
  save();
  history.pushState({ folds: memory.folds, inspecting: false }, '', address);
  dispatchEvent(new PopStateEvent('popstate'));
}

// followAddress calls show now, and whenever a link, Back or Forward has led elsewhere.
function followAddress(show) {
  const arrive = () => {
    Object.assign(saving, { address: undefined, due: false });
    const scroll = history.state?.scroll ?? {};
    memory.folds = { ...history.state?.folds, ...memory.folds };
    memory.scroll = {};
    memory.inspecting = history.state?.inspecting;
    show(currentAddress());
    for (const [id, top] of Object.entries(scroll)) $(id)?.scrollTo({ top });
    remember();
  };
  addEventListener('popstate', arrive);
  addEventListener('pagehide', save);
  addEventListener('click', save, { capture: true }); // it may be on a link
  addEventListener('scroll', ({ target }) => {
    if (!target.matches?.('.pane')) return;
    memory.scroll[target.id] = target.scrollTop;
    remember();
  }, { capture: true });
  arrive();
}
