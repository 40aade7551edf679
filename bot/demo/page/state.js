// What the page knows, and the part of it that outlives a reload.

export const password = location.hash.slice(1);

export const scene = {
  people: [], roles: [], bot: null, languages: [], locale: null, commands: [],
  channels: new Map(), messages: new Map(),
};

/** Who and where the visitor is, and the last message that each person has read in each channel. */
export const visit = JSON.parse(sessionStorage.getItem(password)) ?? { read: {} };

export const fileUrl = (id) => `/files/${password}/${id}`;
export const users = () => [...scene.people, scene.bot];
export const userById = (id) => users().find((user) => user.id === id);
export const me = () => userById(visit.person);
export const here = () => scene.channels.get(visit.channel);

export function setScene({ channels, messages, ...rest }) {
  const keyed = (things) => new Map(things.map((thing) => [thing.id, thing]));
  Object.assign(scene, rest, { channels: keyed(channels), messages: keyed(messages) });
  visit.person ??= scene.people[0].id;
  visit.channel ??= channels[0].id;
}

export const canSee = (message, person = visit.person) =>
  !message.private || message.askedBy === person;

export const messagesIn = (channel, person = visit.person) =>
  [...scene.messages.values()].filter((each) => each.channel === channel && canSee(each, person));

export function unreadIn(channel, person = visit.person) {
  // Ids grow with time and are all of one length.
  const lastRead = visit.read[`${person} ${channel}`] ?? "";
  return messagesIn(channel, person).filter((message) => message.id > lastRead);
}

export const pingsIn = (channel, person = visit.person) =>
  unreadIn(channel, person).filter((message) => message.pings.includes(person)).length;

export function markRead() {
  const last = unreadIn(visit.channel).at(-1);
  if (last) visit.read[`${visit.person} ${visit.channel}`] = last.id;
  keepVisit();
}

export const keepVisit = () => sessionStorage.setItem(password, JSON.stringify(visit));
