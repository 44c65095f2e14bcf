import '../styles/export.css';
import { byId, element, icon } from '../page/dom.ts';
import { download } from '../page/download.ts';
import { showNotice } from '../page/notice.ts';
import { Exporter } from './exporter.ts';
import { styled } from './fields.ts';
import { Form } from './form.ts';
import type { Format, Order, Page, Subject } from './format.ts';
import { formats } from './formats/index.ts';
import type { Job, Progress } from './job.ts';
import { Preview } from './preview.ts';

const dialog = byId<HTMLDialogElement>('export');

const wholeCreature: Order = {
  format: 'picture',
  values: { width: 400, height: 400, framing: 'full', background: 'transparent' },
};

/** A browser makes a name safe by itself, but drops the ending of a long one. */
const stemOf = (seed: string) => [...seed].slice(0, 48).join('');

function tabOf(format: Format, onChoose: () => void): HTMLElement {
  const radio = Object.assign(element('input'), { type: 'radio', name: 'export-format' });
  radio.checked = format === formats[0];
  radio.addEventListener('change', onChoose);
  const sign = icon('save');
  sign.replaceChildren(document.createElementNS(sign.namespaceURI, 'path'));
  sign.firstElementChild?.setAttribute('d', format.icon);
  return element('label', radio, sign, format.title);
}

/** Fills the Export dialog, and runs what is chosen in it. */
export class Menu {
  readonly #exporter = new Exporter();
  readonly #preview = new Preview(this.#exporter, (error) => this.#say(error));
  readonly #forms = new Map<string, Form>();
  readonly #tabs = styled('export-tabs', element('fieldset'));
  readonly #about = styled('note', element('p'));
  readonly #settings = styled('export-settings', element('fieldset'));
  readonly #sheet = Object.assign(element('form'), { id: 'export-form', className: 'dialog-body' });
  readonly #status = Object.assign(element('p'), { id: 'export-status', role: 'status' });
  readonly #bar = Object.assign(element('progress'), { ariaLabel: 'Progress', hidden: true });
  readonly #save = styled('primary', element('button', icon('save'), 'Download'));
  readonly #cancel = styled('secondary', element('button', 'Cancel'));
  readonly #page: Page;
  #firstDoneMs = 0;
  #format = formats[0] as Format;
  #subject: Subject = { link: '', kind: '', seed: '' };

  constructor(page: Page) {
    this.#page = page;
    this.#tabs.ariaLabel = 'What to export';
    this.#tabs.append(...formats.map((format) => tabOf(format, () => this.#choose(format))));
    this.#sheet.append(this.#preview.box, this.#settings);
    this.#save.setAttribute('form', this.#sheet.id);
    this.#cancel.hidden = true;
    const licence = styled(
      'note export-licence',
      element('p', element('b', 'What you export is yours,'), ' for any use, with no credit owed.'),
    );
    const report = styled('export-report', element('div', this.#status, this.#bar, licence));
    const reopen = Object.assign(element('button', 'Reopen a file'), { id: 'export-reopen' });
    reopen.addEventListener('click', () => byId('reopen').click());
    byId('export-title').after(reopen);
    dialog.append(this.#tabs, this.#sheet, element('footer', report, this.#cancel, this.#save));

    this.#sheet.addEventListener('input', () => this.#refresh());
    this.#sheet.addEventListener('submit', (event) => {
      event.preventDefault();
      void this.#export();
    });
    this.#cancel.addEventListener('click', () => this.#exporter.stop());
    dialog.addEventListener('close', () => {
      // An export goes on, so that a stray tap loses no work.
      if (this.#cancel.hidden) this.#rest();
    });
  }

  open(subject: Subject): void {
    if (!this.#cancel.hidden) return;
    if (subject.link !== this.#subject.link) this.#preview.clear();
    this.#subject = subject;
    this.#choose(this.#format);
  }

  #rest(): void {
    this.#preview.abandon();
    this.#exporter.stop();
  }

  get #form(): Form {
    const key = `${this.#format.title} ${this.#subject.kind}`;
    const form =
      this.#forms.get(key) ?? new Form(this.#format.fields(this.#subject.kind, this.#page));
    this.#forms.set(key, form);
    return form;
  }

  #choose(format: Format): void {
    if (format !== this.#format) this.#preview.clear();
    this.#format = format;
    this.#about.textContent = format.about;
    this.#settings.replaceChildren(this.#about, this.#form.box);
    this.#refresh();
  }

  #jobFor({ format, values }: Order): Job {
    const gathered = this.#format.gather?.(values, this.#page);
    return { format, values: { ...values, ...gathered }, link: this.#subject.link };
  }

  #refresh(): void {
    this.#say('');
    this.#showPreview();
  }

  #showPreview(): void {
    const values = this.#form.read();
    if (!this.#sheet.checkValidity()) return;
    const order = this.#format.preview?.(values) ?? wholeCreature;
    this.#preview.show(() => this.#jobFor(order));
  }

  async #export(): Promise<void> {
    const format = this.#format;
    const values = this.#form.read();
    const [ending, type] = format.file(values);
    const name = (format.fileStem?.(this.#subject) ?? stemOf(this.#subject.seed)) + ending;
    const owesPreview = this.#preview.isBusy;
    this.#preview.abandon();
    this.#setBusy(true);
    try {
      const job = this.#jobFor({ format: format.name, values });
      const made = await this.#exporter.run(job, (progress) => this.#showProgress(progress));
      if (made) download(name, (await format.finish?.(made, values)) ?? made, type);
      this.#say(made ? `Saved ${name}` : 'Cancelled');
    } catch (error) {
      this.#say(error as Error);
      if (!dialog.open) showNotice(`${name} could not be made: ${(error as Error).message}.`);
    }
    this.#setBusy(false);
    if (!dialog.open) this.#rest();
    else if (owesPreview) this.#showPreview();
  }

  #setBusy(isBusy: boolean): void {
    if (isBusy) this.#say('Working…');
    this.#tabs.disabled = this.#settings.disabled = this.#save.hidden = isBusy;
    this.#cancel.hidden = this.#bar.hidden = !isBusy;
    this.#bar.removeAttribute('value');
    (isBusy ? this.#cancel : this.#save).focus();
  }

  #showProgress({ done, total }: Progress): void {
    Object.assign(this.#bar, { max: total, value: done });
    // The first takes the setting up too.
    if (done <= 1) this.#firstDoneMs = performance.now();
    if (done < 3) return;
    const eachMs = (performance.now() - this.#firstDoneMs) / (done - 1);
    const seconds = Math.ceil((eachMs * (total - done)) / 1000);
    const left = seconds < 100 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
    this.#status.textContent = `${done} of ${total} · ${left} left`;
  }

  #say(news: string | Error): void {
    this.#status.textContent = typeof news === 'string' ? news : news.message;
    this.#status.classList.toggle('is-failure', typeof news !== 'string');
  }
}
