const en = {
  views: { read: 'Read', label: 'Label', train: 'Train', corpora: 'Corpora' },
  langs: { hu: 'Hungarian', en: 'English' },
  navigation: 'Views',
  textLanguage: 'Text',
  pageLanguage: 'Page',
  signOut: 'Forget the key',
  keyTitle: 'This service needs a key',
  keyHelp: 'Whoever runs it can make you one. The key is kept in this tab, until you close it.',
  key: 'Key',
  open: 'Open the workbench',
  keyRefused: 'That key was refused. It may be mistyped, revoked or expired.',
  lowScope: 'Your key can only read',
  lowScopeHelp: 'This view needs a key with the scope “annotate”. Ask whoever runs this service for one.',
  waiting: (count: number): string =>
    `Changes not yet saved: ${count}. They are kept in this browser, and sent as soon as the server answers.`,
  refused: 'Not saved:',
  retry: 'Try again',
  discard: 'Discard',
};

const hu: typeof en = {
  views: { read: 'Olvasás', label: 'Címkézés', train: 'Tanítás', corpora: 'Korpuszok' },
  langs: { hu: 'magyar', en: 'angol' },
  navigation: 'Nézetek',
  textLanguage: 'Szöveg',
  pageLanguage: 'Felület',
  signOut: 'Kulcs elfelejtése',
  keyTitle: 'A szolgáltatáshoz kulcs kell',
  keyHelp: 'Kulcsot az üzemeltetőtől kérhet. Csak ez a böngészőlap őrzi, amíg be nem zárja.',
  key: 'Kulcs',
  open: 'Munkaasztal megnyitása',
  keyRefused: 'A kulcs nem érvényes. Lehet, hogy elírás van benne, visszavonták vagy lejárt.',
  lowScope: 'Ezzel a kulccsal csak olvasni lehet',
  lowScopeHelp: 'Ehhez a nézethez „annotate” jogú kulcs kell. Kérjen egyet az üzemeltetőtől.',
  waiting: (count) => `${count} módosítás mentésre vár. A böngésző megőrzi, és elküldi, amint a kiszolgáló válaszol.`,
  refused: 'Nincs mentve:',
  retry: 'Újra',
  discard: 'Elvetés',
};

export const MESSAGES: Record<'en' | 'hu', typeof en> = { en, hu };
