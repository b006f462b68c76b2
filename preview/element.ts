// Finds a part of the preview's own page.

export function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The preview's page has no #${id}.`);
  return found;
}
