export default {
  title: 'Study together',
  about:
    'Followers see the leader’s position and line, and what the leader taps. Step through the game yourself to look around, and come back when you like.',
  lead: 'Lead',
  takeOver: 'Take over',
  stop: 'Stop leading',
  follow: 'Follow',
  stepAway: 'Look around',
  point: 'Point',
  points: '{name} points at: {part}',
  join: 'Join',
  guest: 'guest',
  doing: {
    leading: 'leading',
    following: 'following',
    browsing: 'looking around',
    table: 'at the table',
  },
  status: {
    here: 'Also here: {names}',
    leading: 'You lead. No one follows | You lead. {n} follows | You lead. {n} follow',
    following: 'Following {name}',
    browsing: '{name} leads',
    otherTab: 'You lead in another tab',
    asked: 'You are invited to study this game.',
    unasked: 'Whoever invited you is away, or has ended this link.',
    full: 'No room: too many guests, or too many of your tabs.',
  },
  guests: {
    about:
      'The game’s players meet here by opening the review. Anyone else needs your link, which works while you have this tab open. Guests cannot read the comments.',
    copy: 'Copy a link for guests',
    end: 'Put my guests out',
  },
  addInLine: 'Tell your table, at move {n} of this line',
} as const
