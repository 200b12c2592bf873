export default {
  madeUpName: '武將',
}
