const confirmationMs = 1600;

/** Makes a button copy what a box holds, and say so in its `<span>`. */
export function connectCopy(
  button: HTMLElement,
  box: HTMLInputElement | HTMLTextAreaElement,
): void {
  const label = button.querySelector('span') as HTMLElement;
  const usualText = label.textContent;
  let timer: number | undefined;
  box.addEventListener('focus', () => box.select());
  button.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(box.value);
      label.textContent = 'Copied!';
    } catch {
      box.focus();
      label.textContent = 'Copy by hand';
    }
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      label.textContent = usualText;
    }, confirmationMs);
  });
}
