/** Everyone whom game-icons.net's licence file names. The icons' package does not say who drew which. */
export const ARTISTS =
  'Lorc, Delapouite, John Colburn, Felbrigg, John Redman, Carl Olsen, Sbed, PriorBlue, Willdabeast, Viscious Speed, ' +
  'Lord Berandas, Irongamer, HeavenlyDog, Lucas, Faithtoken, Skoll, Andy Meneely, Cathelineau, Kier Heyl, Aussiesim, ' +
  'Sparker, Zeromancer, Rihlsul, Quoting, Guard13007, DarkZaitzev, SpencerDub, GeneralAce135, Zajkonur, Catsu, ' +
  'Starseeker, Pepijn Poolman, Pierre Leducq, Caro Asercion and SeregaCthtuf';
