// Loads only cfonts' renderer, and only on first use. The rest of cfonts is its command line and code that
// measures the window. This reaches into cfonts' own files, so package.json pins its exact version.

export const Size: {width: number; height: number} = {width: 80, height: 24};

export default {
  render(text: string, settings: object): {string: string} {
    require.cache[require.resolve('cfonts/lib/Size.js')] ??= {exports: {Size}, loaded: true} as NodeJS.Module;
    return require('cfonts/lib/Render.js').Render(text, settings);
  },
};
