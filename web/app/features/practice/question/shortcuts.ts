/** Whether a key press is meant for the question around `element`. Of several questions, it is for the focused one. */
export function isShortcutFor(element: Element | null, event: KeyboardEvent): boolean {
  const isInFieldOrDialog = event.target instanceof Element && event.target.closest("input, textarea, select, dialog");
  if (isInFieldOrDialog || event.ctrlKey || event.metaKey || event.altKey) return false;
  const isOnlyQuestion = document.querySelectorAll("[data-question]").length <= 1;
  return isOnlyQuestion || element?.closest("[data-question]")?.contains(document.activeElement) === true;
}
