export default {
  madeUpName: '武将',
}
