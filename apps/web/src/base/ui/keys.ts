/** Whether a key belongs to an input method. Safari tells the Enter that ends one only by 229. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229
}

/** Whether a key is free to be a shortcut of the page: no field, dialog or modifier has a claim. */
export function isShortcut(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return false
  const claims = 'input, textarea, select, dialog, [contenteditable], [role=slider], [role=tab]'
  return !(event.target instanceof Element && event.target.closest(claims))
}
