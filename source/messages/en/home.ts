export const home = {
  ownList: 'my list',
};
