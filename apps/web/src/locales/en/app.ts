export default {
  madeUpName: 'General',
}
