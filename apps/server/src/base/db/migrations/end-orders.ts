/** A migration never changes, so it has its own copy of the words. */
const WORDS = {
  en: {
    ended: 'Your standing order has ended, and you make these moves yourself.',
    'next-move': 'At your next choice, it was to play the first of these that it could:',
    'phase-end': 'Until the phase ended, it was to play the first of these that it could:',
    'game-end': 'Until the game ended, it was to play the first of these that it could:',
    guest: 'For %s:',
    'take-pair': 'Take column %s',
    'take-card': 'Take %s',
    'take-leader': 'Take the leader card',
    attack: 'Attack %s',
    upTo: ', until you hold %s',
    takeda: 'Takeda',
    uesugi: 'Uesugi',
    mori: 'Mōri',
    'azai-asakura': 'Azai–Asakura',
    honganji: 'Honganji',
    ashikaga: 'Ashikaga',
  },
  ja: {
    ended: '事前の指示は終了しました。これからは自分で指してください。',
    'next-move': '次の手番で、次のうち最初に可能な手を指す指示でした：',
    'phase-end': 'フェイズの終わりまで、次のうち最初に可能な手を指す指示でした：',
    'game-end': '対局の終わりまで、次のうち最初に可能な手を指す指示でした：',
    guest: '%sの分：',
    'take-pair': '%s列目を取る',
    'take-card': '%sを取る',
    'take-leader': '筆頭カードを取る',
    attack: '%sを攻める',
    upTo: '（手札%s枚まで）',
    takeda: '武田家',
    uesugi: '上杉家',
    mori: '毛利家',
    'azai-asakura': '浅井・朝倉家',
    honganji: '本願寺',
    ashikaga: '足利幕府',
  },
  'zh-Hant': {
    ended: '預先指令已結束，之後請自己行動。',
    'next-move': '原本在下次輪到你時，會執行下列第一個可行的行動：',
    'phase-end': '原本在階段結束前，會執行下列第一個可行的行動：',
    'game-end': '原本在對局結束前，會執行下列第一個可行的行動：',
    guest: '%s的座位：',
    'take-pair': '拿第 %s 組',
    'take-card': '拿%s',
    'take-leader': '拿筆頭卡',
    attack: '進攻%s',
    upTo: '（直到持有 %s 張）',
    takeda: '武田家',
    uesugi: '上杉家',
    mori: '毛利家',
    'azai-asakura': '淺井・朝倉家',
    honganji: '本願寺',
    ashikaga: '足利幕府',
  },
}

/** Who sits where is only in the stream, so the events that move chairs are folded here. */
const SEATINGS = `
  ordered as (
    select id as game_id, orders, guests from games where orders::text <> '{}'
  ), steps as (
    select game_id, type, data::jsonb, row_number() over (partition by game_id order by version) as n
    from events join ordered using (game_id)
    where type in ('seated', 'unseated', 'started', 'seat-passed')
  ), folded (game_id, n, chairs) as (
    select game_id, 0::bigint, '[]'::jsonb from ordered
    union all
    select steps.game_id, steps.n, case type
      when 'seated' then chairs || data
      when 'unseated' then chairs - (data ->> 'seat')::integer
      when 'started' then (
        select jsonb_agg(chairs -> arrival::integer order by seat)
        from jsonb_array_elements_text(data -> 'draw') with ordinality as draw (arrival, seat))
      when 'seat-passed' then (
        select jsonb_agg(
          case when chair -> 'user' = data -> 'from' then jsonb_set(chair, '{user}', data -> 'to')
            else chair end order by seat)
        from jsonb_array_elements(chairs) with ordinality as seats (chair, seat))
      end
    from folded join steps on steps.game_id = folded.game_id and steps.n = folded.n + 1
  ), seatings as (
    select distinct on (game_id) game_id, chairs from folded order by game_id, n desc
  )`

/** The server knows a player's language only from the notices that they have asked for. */
const ORDERS = `
  held as (
    select game_id, users.id as user_id, seat, given,
      guests ->> (chair ->> 'guest')::integer as guest,
      '${JSON.stringify(WORDS)}'::jsonb -> coalesce(
        (select language from channels where user_id = users.id order by created_at desc limit 1),
        'en') as words
    from ordered join seatings using (game_id)
      cross join json_each(orders) as by_seat (seat, given)
      cross join lateral (select chairs -> seat::integer) as sitting (chair)
      join users on users.id = (chair ->> 'user')::uuid and name is not null
  )`

const MOVES_IN_WORDS = `
  select string_agg(concat(
    place, '. ',
    format(words ->> (move ->> 'type'),
      coalesce(words ->> (move ->> 'faction'), ((move ->> 'column')::bigint + 1)::text)),
    case when move ->> 'upTo' is not null then format(words ->> 'upTo', move ->> 'upTo') end
  ), E'\\n' order by place)
  from json_array_elements(given -> 'moves') with ordinality as moves (move, place)`

const ADD_TO_NOTES = `
  with recursive ${SEATINGS}, ${ORDERS}, worded as (
    select user_id, game_id, string_agg(concat_ws(E'\\n',
      case when guest is not null then format(words ->> 'guest', guest) end,
      words ->> 'ended',
      words ->> (given ->> 'until'),
      (${MOVES_IN_WORDS})
    ), E'\\n\\n' order by seat) as text
    from held
    group by user_id, game_id
  )
  insert into notes (user_id, game_id, text, extra_length)
  select user_id, game_id, text, length(E'\\n\\n' || text) from worded
  on conflict (user_id, game_id) do update set
    text = concat_ws(E'\\n\\n', nullif(notes.text, ''), excluded.text),
    extra_length = excluded.extra_length,
    revision = notes.revision + 1`

export const endOrders = [
  // A note grows by what is added to it, so that a full one can still be saved.
  `alter table notes add extra_length integer not null default 0`,
  ADD_TO_NOTES,
  `alter table games drop orders`,
  `update games set repeats = (
     select json_object_agg(key, value) from json_each(repeats) where key not like '% order')
   where repeats::text like '% order"%'`,
]
