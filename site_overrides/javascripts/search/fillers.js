// Words that say nothing of which rule is wanted.

const set = (words) => new Set(words.trim().split(/\s+/));

/** Those that only hold a sentence together, with no accents. They add to lunr's list, in languages that have one. */
export const FILLERS = {
  en: set(`
    a about actually am an and any anyone anything are arent as at be been being but by can cannot cant could
    did didnt do does doesnt dont for from get gets getting got had happen happens has have he her hers him
    his how i if im in into is isnt it its ive just many may me might much must my need of on onto or our
    please really shall she should so some someone something still than that the their them then there these
    they this those to us vs versus was we were what when where whether which while who whom whose why will
    with wont would you your`),
  de: set("darf darfst durfen gibt kannst mussen passiert wann warum wer welchem wieso wieviel viele wohin"),
  es: set("cuanta cuantas cuanto cuantos debe debo hace hago ocurre pasa puede pueden puedo"),
  fr: set("combien comment dois doit faire fait faut peut peuvent peux pourquoi puis quand quoi"),
  it: set("cosa deve devo posso possono puo quando succede"),
  pl: set(`
    a aby ale bo by byc co czy dla do gdy gdzie go i ich ile jak jaka jaki jakie jego jej jesli jest ja kiedy kto
    ktora ktore ktory lub ma mam mi moge moj moja moje moze mozna musze na o od oraz po przez sa sie ta ten to
    trzeba w we z za ze`),
};

/** English that a question is wrapped in. It is searched for, but to lack it is no sign that a rule is missing. */
export const SMALL_TALK = set(`
  able after again against ago all allow allowed almost along already also although always another anybody anymore
  anyway anywhere apply around ask attempt away back bad basically because become before behind best better between
  both bring call came case come confused correct count deal decide depend determine difference different
  difficulty doing done down during each easier easy effect affect either else enough even ever every exactly
  example explain fair fine first forget friend fully game give go goes going gone gonna good guess guy handle
  harder having hello help here hey hi himself idea instead itself keep kind know last legal less let like little
  long longer look lot make manage mate matter maybe mean mine more most myself never new next no normal normally
  not nothing now off often ok okay once one only opponent other out over own play player please pls possible
  pretty properly put question quick quicker quite rather re ready really remember resolve right rule ruling said
  same say see seem simply since somebody somehow somewhere soon sort stack stand start stay stuff such suppose
  sure take tell thank thanks theirs themselves thing think though thought through time today too totally treat
  true try under understand unless until up use usually very want wanna way well whats whenever within without wonder
  work worse worth wrong yes yet`);
