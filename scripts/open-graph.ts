// Gives each page that has a description the tags from which chat programs make a link's preview.
import type { Plugin } from 'vite';

// The picture's address has to be absolute. Netlify sets URL; on another host, set it yourself.
const site = process.env.URL?.replace(/\/?$/, '/') ?? '';

export const openGraph: Plugin = {
  name: 'open-graph',
  transformIndexHtml(html) {
    const title = /<title>(.*)<\/title>/.exec(html)?.[1];
    const description = /name="description" content="(.*?)"/.exec(html)?.[1];
    if (!description) return [];
    // No og:url, or every creature's link would be taken for the front page.
    const properties = {
      type: 'website',
      site_name: 'Hatchery',
      title,
      description,
      image: `${site}preview.png`, // ./dev draws it
      'image:width': '1200',
      'image:height': '630',
      'image:alt': 'A dragon that hatched from the word smaug',
    };
    return [
      ...Object.entries(properties).map(([key, content]) => ({ property: `og:${key}`, content })),
      { name: 'twitter:card', content: 'summary_large_image' },
    ].map((attrs) => ({ tag: 'meta', attrs, injectTo: 'head' }));
  },
};
