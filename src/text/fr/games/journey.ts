import type { Catalogue } from '../../catalogue.js';

export const journey: Catalogue['journey'] = {
  beginButton: 'Commencer le voyage',
  invitation: '🧭 Le voyage t’apprend chaque mode, une petite énigme à la fois.',
  end: '🧭 C’était la dernière énigme du voyage. Désormais, chacune est inédite et cotée.',
  endOfMode:
    '🧭 C’était la dernière énigme du voyage dans ce mode. Les suivantes sont cotées, et `/puzzle` propose tous les modes.',
  ideas: {
    fork: 'Une flèche te mène au prochain carrefour, où tu choisis ton chemin vers le drapeau.',
    away: 'Le chemin de la sortie commence parfois par s’en éloigner.',
    slide: 'Sur la glace, tu glisses jusqu’à heurter un mur ou passer sur la sortie.',
    stop: 'Sers-toi des murs intérieurs pour t’arrêter là où tu veux tourner.',
    corners: 'Évite les coins, sinon tu tourneras sans fin le long du bord.',
    key: 'Va chercher la clé, et sa porte s’ouvrira.',
    shapes: 'Seule la clé qui a la forme de la porte vaut le détour.',
    chain: 'Une clé mène à la suivante, alors commence par celle qu’aucune porte ne garde.',
    shield:
      'Le Minotaure fait deux pas quand tu en fais un, mais ne contourne jamais un mur, alors gardes-en un entre vous.',
    lure: 'Éloigne-toi d’abord de la sortie pour l’attirer derrière un mur.',
    wait: 'Attends avec ⏳ et laisse-le tomber tout seul dans le piège.',
    together:
      'Une flèche déplace les deux robots, qui doivent être en même temps sur les deux drapeaux.',
    press: 'Bloque un robot contre un mur, et l’autre le rattrape.',
    hook: 'Pour les écarter, retiens-en un derrière un mur intérieur pendant que l’autre avance.',
    push: 'Pousse la caisse dans le trou, et tu pourras passer.',
    walkRound: 'Contourne une caisse pour la pousser dans une autre direction.',
    noPulling:
      'Tu ne peux pas tirer, donc une caisse qui touche le mur extérieur ne le quittera plus.',
    farSide: 'Si un mur t’arrête une case trop tôt, fais le tour et heurte-le de l’autre côté.',
    backwards: 'Raisonne à l’envers, depuis le seul arrêt qui mène à la sortie.',
    spiral: 'Pour atteindre le centre, laisse les murs t’en rapprocher un anneau à la fois.',
    keep: 'Tu gardes une clé pour de bon, donc elle ouvre toutes les portes de sa forme.',
    backWay:
      'Quand deux clés s’enferment l’une l’autre, cherche un passage dérobé vers l’une d’elles.',
    sideways: 'Il va toujours à l’horizontale d’abord, même dans une impasse.',
    tooSoon: 'Il peut aussi t’attraper sur la sortie, alors n’y va que lorsqu’il est bien coincé.',
    secondTrap: 'Laisse-le sortir d’un piège pour le mener dans un meilleur.',
    stepOff: 'Un robot déjà sur un drapeau doit parfois le quitter un moment.',
    overtake:
      'Si les drapeaux penchent dans l’autre sens, retiens un robot jusqu’à ce que l’autre l’ait dépassé.',
    again:
      'Si un mur ne les écarte pas assez du premier coup, reviens t’en servir une deuxième fois.',
    spare: 'Garde ta caisse pour le trou qui te barre vraiment la route.',
    wrongWay: 'Pousse d’abord la caisse dans le mauvais sens pour pouvoir passer derrière.',
    bridge: 'Un trou bouché devient du sol, donc la caisse suivante peut le traverser.',
  },
};
