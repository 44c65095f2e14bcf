// The text that Share offers for pasting elsewhere.

export type Attributes = Record<string, string>;

export interface Shared {
  /** The playground's folder, ending in a slash. */
  site: string;
  link: string;
  /** The attributes that name the creature. */
  creature: Attributes;
  /** And those that say how it is shown. */
  looks: Attributes;
  /** Its name and description. */
  title: string;
  pictureName: string;
}

// In the snippet itself, so that the page has its shape before the script arrives.
const box = 'display:block;width:100%;aspect-ratio:4/3';
const entities: Attributes = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };

function tag(name: string, attributes: Attributes): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    const text = value.replace(/[&"<>]/g, (mark) => entities[mark] as string);
    return value === '' ? key : `${key}="${text}"`;
  });
  return `<${name} ${written.join(' ')}></${name}>`;
}

export const snippets = {
  element: ({ site, creature, looks }: Shared) =>
    `${tag('script', { type: 'module', src: `${site}hatchery-creature.js` })}\n` +
    tag('hatchery-creature', { ...creature, ...looks, style: box }),

  iframe({ site, link, looks, title }: Shared) {
    const query = Object.entries(looks).map(([key, value]) => `&${key}${value && `=${value}`}`);
    // A frame whose colour scheme differs from its page's is painted opaque.
    const style = `${box};border:0${looks.background ? ';color-scheme:light' : ''}`;
    const src = `${site}embed.html${link}${query.join('')}`;
    return tag('iframe', { src, title, loading: 'lazy', style });
  },

  markdown({ site, link, title, pictureName }: Shared) {
    const address = (site + link).replaceAll('(', '%28').replaceAll(')', '%29');
    return `[![${title}](${pictureName})](${address})`;
  },
};
