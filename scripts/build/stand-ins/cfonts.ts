// cfonts' renderer alone, loaded on first use. Its command line, and the packages with which it
// measures the window, take longer to load than it does.

export const Size: {width: number; height: number} = {width: 80, height: 24};

export default {
  render(text: string, settings: object): {string: string} {
    require.cache[require.resolve('cfonts/lib/Size.js')] ??= {exports: {Size}, loaded: true} as NodeJS.Module;
    return require('cfonts/lib/Render.js').Render(text, settings);
  },
};
