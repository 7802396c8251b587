/** Nouns that an LVC is cited with, with no article. */
// biome-ignore format: a word list
export const UNCOUNTED: ReadonlySet<string> = new Set([
  'abuse', 'acceptance', 'access', 'acclaim', 'accreditation', 'accuracy', 'action', 'admiration', 'adultery',
  'advantage', 'advice', 'affection', 'aggression', 'agony', 'aid', 'amnesia', 'anemia', 'anger', 'anxiety', 'applause',
  'appreciation', 'approval', 'arson', 'arthritis', 'assent', 'assistance', 'asthma', 'asylum', 'attention',
  'authority', 'autonomy', 'awareness', 'birth', 'blame', 'blasphemy', 'blindness', 'breakfast', 'business', 'cancer',
  'care', 'caution', 'chaos', 'charge', 'chase', 'chemotherapy', 'clarity', 'clout', 'comfort', 'compassion',
  'compensation', 'competence', 'confidence', 'confusion', 'congestion', 'consciousness', 'consent', 'consideration',
  'consternation', 'contact', 'contamination', 'contempt', 'control', 'corrosion', 'corruption', 'counsel', 'courage',
  'coverage', 'credence', 'credibility', 'credit', 'curiosity', 'damage', 'decay', 'dementia', 'destruction',
  'devastation', 'diabetes', 'diarrhea', 'difficulty', 'dinner', 'discomfort', 'discretion', 'discrimination',
  'disdain', 'dismay', 'distress', 'dominance', 'education', 'efficacy', 'embarrassment', 'empathy', 'emphasis',
  'employment', 'encouragement', 'energy', 'enjoyment', 'entertainment', 'enthusiasm', 'entry', 'envy', 'epilepsy',
  'erosion', 'esteem', 'evidence', 'excitement', 'experience', 'expertise', 'exposure', 'faith', 'fame', 'familiarity',
  'fatigue', 'feedback', 'fieldwork', 'fire', 'flexibility', 'flight', 'fraud', 'freedom', 'friction', 'frustration',
  'fun', 'genocide', 'good', 'gratitude', 'grief', 'growth', 'guidance', 'guilt', 'happiness', 'harassment', 'harm',
  'hatred', 'havoc', 'headway', 'heart', 'heed', 'help', 'hold', 'homage', 'homework', 'hope', 'hostility', 'housework',
  'hunger', 'hygiene', 'immunity', 'importance', 'independence', 'indigestion', 'inflammation', 'inflation',
  'information', 'insomnia', 'inspiration', 'instability', 'insurance', 'integrity', 'interference', 'irritation',
  'jealousy', 'joy', 'jurisdiction', 'knowledge', 'labor', 'labour', 'laundry', 'leadership', 'leave', 'leeway',
  'legitimacy', 'leverage', 'love', 'loyalty', 'luck', 'lunch', 'maintenance', 'manslaughter', 'mayhem', 'mercy',
  'mischief', 'misconduct', 'misery', 'motivation', 'nausea', 'note', 'notice', 'notoriety', 'obedience', 'offence',
  'offense', 'opposition', 'outrage', 'ownership', 'pain', 'panic', 'paperwork', 'paralysis', 'part', 'patience',
  'peace', 'perjury', 'permission', 'pity', 'pleasure', 'pneumonia', 'pollution', 'popularity', 'possession', 'power',
  'praise', 'precedence', 'pressure', 'pride', 'priority', 'privacy', 'progress', 'prominence', 'proof', 'prosperity',
  'protection', 'publicity', 'radiotherapy', 'reassurance', 'recognition', 'reconnaissance', 'recourse', 'refuge',
  'relevance', 'relief', 'reluctance', 'remorse', 'research', 'resentment', 'resilience', 'resistance', 'respect',
  'responsibility', 'restitution', 'restraint', 'revenge', 'rise', 'sabotage', 'sadness', 'safety', 'sanctuary',
  'satisfaction', 'scrutiny', 'security', 'sex', 'shame', 'shape', 'shelter', 'significance', 'silence', 'sleep',
  'solace', 'sorrow', 'sovereignty', 'stability', 'strength', 'stress', 'success', 'suicide', 'supervision', 'support',
  'surgery', 'surveillance', 'sway', 'sympathy', 'testimony', 'thanks', 'therapy', 'tolerance', 'track',
  'transportation', 'treason', 'treatment', 'tribute', 'trouble', 'trust', 'tuition', 'turmoil', 'unease',
  'unemployment', 'unrest', 'use', 'validity', 'vengeance', 'vigilance', 'violence', 'visibility', 'war', 'warfare',
  'watch', 'witness', 'work', 'yoga',
]);

/** Nouns that keep their article after a preposition: `go on a trip`, but `go on strike`. */
// biome-ignore format: a word list
export const ALWAYS_COUNTED: ReadonlySet<string> = new Set([
  'accident', 'adventure', 'agreement', 'alliance', 'argument', 'binge', 'campaign', 'contract', 'conversation',
  'cruise', 'date', 'diet', 'disadvantage', 'discussion', 'excursion', 'expedition', 'fight', 'grin', 'hike', 'journey',
  'mission', 'outing', 'picnic', 'pilgrimage', 'problem', 'quest', 'raid', 'rampage', 'relationship', 'ride', 'run',
  'smile', 'spree', 'struggle', 'trek', 'trip', 'visit', 'voyage', 'walk',
]);
