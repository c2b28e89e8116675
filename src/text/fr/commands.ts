import type { Catalogue } from '../catalogue.js';

export const commands: Catalogue['commands'] = {
  level: 'De 1, le plus facile, à 5 ; 2 par défaut',
  mode: 'Une règle qui en fait un casse-tête ; classique par défaut',
  fog: 'Brume : on ne voit que ce qu’on a déjà aperçu',

  puzzle: {
    about: 'Ta prochaine énigme : un petit voyage, puis une cote qui te suit partout',
    mode: 'S’en tenir à un mode ; tous par défaut',
  },
  maze: {
    about: 'Publie un labyrinthe : sors avant les autres pour gagner',
    rows: 'Une hauteur sur mesure, en cases',
    cols: 'Une largeur sur mesure, en cases',
    seed: 'Un texte au choix : même graine et même niveau donnent toujours le même labyrinthe',
    private: 'Joue en solo ; par défaut en MP',
    algorithm: 'Le type de labyrinthe',
    algorithms: {
      backtracker: 'Backtracker : de longs couloirs sinueux, des choix rares mais coûteux',
      prim: 'Prim : un chemin direct parmi plein de petites impasses',
      kruskal: 'Kruskal : un choix à chaque tournant, vite rattrapé',
      wilson: 'Wilson : aucun schéma à retenir, tout peut arriver',
    },
    shape: 'Donne une forme à un labyrinthe classique',
    word: 'Donne au labyrinthe la forme d’un mot de 8 lettres au plus',
    loops: 'Le pourcentage d’impasses à ouvrir, pour avoir plusieurs chemins',
    file: 'Joue ton propre labyrinthe : image, dessin en texte ou grille de tuiles',
  },
  move: {
    about: 'Tape un chemin à suivre depuis ta position',
    path: 'Par exemple « droite 3, bas 2 », ou en initiales anglaises « rrdd » ou « r2 d3 »',
  },
  board: {
    about: 'Réaffiche ton plateau',
    text: 'Reçois désormais tes plateaux décrits en texte, pour un lecteur d’écran',
  },
  hint: { about: 'Vois quoi viser, ou sur quoi appuyer (ton parcours ne sera pas classé)' },
  solve: {
    about: 'Affiche la solution (un parcours inachevé ne sera pas classé)',
    solver: 'La méthode de recherche ; BFS par défaut',
    solvers: {
      bfs: 'BFS : avance en vague et trouve un plus court chemin',
      backtrack: 'Backtracking : tente chaque voie en semant des cailloux',
      astar: 'A* : vise la sortie et trouve un plus court chemin',
      compare: 'Comparer : tous côte à côte',
    },
    animate: 'Regarde la recherche se dérouler',
    steps: 'Suis la recherche étape par étape, avec sa file ou sa pile',
    private: 'Garde la réponse rien que pour toi',
    from: 'Le point de départ de la recherche',
    origins: { start: 'Le départ', here: 'Ma position' },
    file: 'Résous ton propre labyrinthe : image, dessin en texte ou grille de tuiles',
  },
  race: {
    about: 'Organise une course : tout le monde part en même temps, avec un replay à la fin',
    rounds: 'Le nombre de manches du match ; 1 par défaut',
    minutes: 'La durée de chaque manche ; 5 par défaut',
    input: 'Comment se déplacer ; taper tout un chemin va plus vite',
    file: 'Fais la course dans ton labyrinthe : image, dessin en texte ou grille de tuiles',
  },
  challenge: {
    about: 'Publie un labyrinthe caché : un chrono et un essai par personne, un jour pour jouer',
    player: 'Qui défier ; cette personne reçoit un ping, et les autres peuvent jouer aussi',
    file: 'Propose ton propre casse-tête : un dessin en texte, avec ou sans pièces, ou une image',
  },
  coop: {
    about: 'Résous un labyrinthe en équipe, avec un seul pion que tout le monde déplace',
    fog: 'Brume : on ne voit que ce que l’équipe a déjà aperçu ; par défaut en classique',
  },
  daily: {
    about: 'Le labyrinthe du jour : le même pour tout le monde ici, un essai par personne',
    number: 'Le numéro d’un jour passé, à jouer hors classement',
  },
  leaderboard: {
    about: 'Découvre qui est en tête sur ce serveur',
    board: 'Le critère du classement ; par défaut, ce qui se joue le plus sur ce serveur',
    boards: {
      wins: 'Victoires',
      daily: 'Labyrinthe du jour',
      fastest: 'Meilleurs temps',
      rating: 'Cote aux énigmes',
      champions: 'Palmarès',
    },
    period:
      'La période à compter ; cette semaine pour le labyrinthe du jour, sinon depuis le début',
    mode: 'Tous les modes par défaut',
    level: 'De 1 à 5 ; tous par défaut, ou le plus joué pour les meilleurs temps',
  },
  stats: {
    about: 'Affiche ta cote, ton voyage et tes médailles, ou montre les résultats de quelqu’un ici',
    player: 'De qui montrer au salon la cote et les résultats ici',
    server: 'Voir plutôt les huit dernières semaines de ce serveur',
  },
  settings: {
    about: 'Consulte ou règle le labyrinthe du jour (heure, modes, annonces) et la langue',
    timezone: 'Par exemple Europe/Paris ; tape une région ou une capitale pour chercher',
    hour: 'L’heure à laquelle arrive le nouveau labyrinthe',
    channel: 'Où publier l’annonce du matin',
    daily: 'Les labyrinthes de la semaine, à partir du prochain',
    dailies: {
      mixed: 'Variés : classique, brume, glace, jumeaux, caisses et Minotaure',
      classic: 'Classiques uniquement',
    },
    dailyCard: 'Publier ou non une fiche de résultats à la première arrivée du jour',
    language:
      'Pour les messages publics ; les messages privés suivent la langue de chaque personne',
    serversOwn: 'Celle du serveur',
    stopPosts: 'Arrête les annonces du matin',
    championRole: 'Un rôle pour qui gagne la semaine, sans aucune permission',
    reminderRole: 'Un rôle que l’annonce du matin mentionne, et qui se prend avec un bouton',
    stopRoles: 'Arrête le rôle du titre et le rôle de rappel',
  },
  moderate: {
    about: 'Annuler un résultat, exclure quelqu’un, arrêter une partie ou voir le journal',
    action: 'Que faire ; rien n’est jamais effacé',
    actions: {
      void: 'Annuler : retirer un résultat d’une partie',
      exclude: 'Exclure : retirer quelqu’un des classements, cartes et titres',
      restore: 'Rétablir : lever une exclusion ou une annulation',
      end: 'Arrêter : fermer la course, le défi ou la coop de ce salon',
      log: 'Journal : qui a fait quoi, et les résultats trop rapides',
    },
    player: 'La personne concernée ; si elle est partie, colle son identifiant',
    number:
      'Le numéro d’un labyrinthe du jour, ou 0 pour la dernière partie ici ; pour le journal, la page',
  },
  privacy: { about: 'Consulte les données conservées sur toi, exporte-les ou efface-les' },
  help: { about: 'Comment jouer' },
  solveThisMaze: 'Résoudre ce labyrinthe',
  playThisMaze: 'Jouer à ce labyrinthe',
};

export const help = [
  '### 🧩 Trouve la sortie',
  '`/puzzle` t’apprend à jouer, puis te donne une cote.',
  '`/daily` : un labyrinthe par jour pour tout le monde.',
  '`/maze` en publie un. Sors avant les autres pour gagner.',
  '`/race` : tout le monde part en même temps.',
  '',
  'Utilise les flèches ou `/move`. Égale le par, le plus court chemin, pour décrocher 🥇.',
  '',
  '-# Tu bloques ? `/hint` et `/solve` te mettent hors classement. ' +
    '`/board` réaffiche ton plateau, avec `text:true` pour un lecteur d’écran.',
  '-# Publie un labyrinthe ou sa photo, puis choisis **Résoudre ce labyrinthe** dans son menu Applications.',
  '-# `/maze` accepte `mode`, `shape` et `word`. `/solve steps:true` explique une recherche pas à pas.',
  '-# Aussi : `/challenge` `/coop` `/leaderboard` `/stats` `/privacy` `/settings` `/moderate`',
].join('\n');
