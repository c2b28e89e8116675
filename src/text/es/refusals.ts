import { MAX_OPEN_GAMES } from '../../game/game.js';
import { MAX_RACERS } from '../../game/kinds/race.js';
import { MAX_LESSON_SIDE } from '../../maze/solvers/lesson.js';
import type { Catalogue } from '../catalogue.js';
import { counted } from './format.js';

export const notices: Catalogue['notices'] = {
  outdated: 'No conozco ese botón o comando. Usa `/help` para ver lo que sé hacer.',
  notYourBoard: 'Ese tablero es de otra persona. Abre el tuyo con `/board`.',
  slowDown: '¡No tan rápido! Espera unos segundos y vuelve a probar.',
  busy: 'Ahora mismo no doy abasto, así que eso no contó. Vuelve a probar en un momento.',
  workerFull: 'Ahora mismo tengo muchos laberintos que dibujar. Vuelve a probar en un momento.',
  fault:
    'Algo falló por mi parte, pero tus movimientos anteriores están a salvo. Mira dónde estás con `/board` y vuelve a probar.',
  databaseAway:
    'Ahora no puedo acceder a mi base de datos, pero tus movimientos anteriores están a salvo. ' +
    'En un momento, usa `/board` para ver dónde estás.',
  nothingInMessage: 'Ese mensaje no tiene imagen, archivo ni texto que pueda leer como laberinto.',
  ownMessage:
    'Ese mensaje es mío, y los míos no los leo. Para uno de mis laberintos, usa sus botones o `/solve`.',
  channelAndStop:
    '`channel` activa los anuncios de la mañana y `stop_posts` los desactiva, así que no cambié nada. Elige solo una opción.',
  botOpponent:
    'Un bot no puede pulsar **Jugar**. Elige a una persona, o quita `player` para retar a todo el mundo.',
  nothingToWalk:
    'Ese laberinto empieza en su salida, así que no hay nada que recorrer. Marca el inicio y la salida en lugares distintos.',
  fileWithRecipe:
    'Un archivo ya es el laberinto entero, así que no se combina con nivel, ' +
    'tamaño, semilla, algoritmo, bucles, forma ni palabra. Quita una cosa o la otra.',
  fileWithRounds:
    'Un archivo trae un solo laberinto, así que da para una ronda. Quita `rounds` o `file`.',
  noLivePage:
    'Este bot no tiene página en vivo, así que una carrera no puede ser solo en vivo. Omite `input` o habla con quien administra el bot.',
  raceNeedsServer:
    'Para una carrera tengo que estar en el servidor, y así publicar la cuenta regresiva ' +
    'y los resultados. Con `/maze private:false` sí puede competir todo el mundo aquí.',
  postsNeedServer:
    'Para los anuncios de la mañana tengo que estar en el servidor, así que no cambié nada. Sí puedes ajustar `timezone` y `hour`.',
  notManager: 'Solo quienes pueden gestionar este servidor pueden usar `/settings`.',
};

export const refusals: Catalogue['refusals'] = {
  noMaze: () => 'Aquí aún no hay ningún laberinto. Crea uno con `/maze`.',
  unknownGame: () => 'Ya no encuentro ese laberinto aquí. Crea otro con `/maze`.',
  duplicate: () => 'Eso ya me había llegado, y contó una sola vez. Mira dónde estás con `/board`.',
  tooManyGames: () =>
    `Tienes ${MAX_OPEN_GAMES} laberintos sin terminar. ` +
    'Termina uno o ríndete desde `/board`, o espera: se cierran tras un día sin movimientos.',
  notStarted: (name) =>
    `${name} aún no ha empezado. El laberinto es secreto hasta que quien organiza pulse **Empezar**.`,
  countingDown: (name, seconds) =>
    `${name} empieza en ${counted(seconds, 'segundo')}. Cuando empiece, pulsa **Jugar**.`,
  neverStarted: (name) => `${name} se canceló antes de empezar. Organiza otra con \`/race\`.`,
  closed: (name) => `${name} ya se cerró.`,
  stale: () => 'Pulsaste en un tablero antiguo, así que no te moviste. Ahora estás aquí.',
  finished: (name) =>
    `Ya llegaste a la salida de ${name}. Para otro laberinto de este canal, pulsa **Jugar** en su tarjeta.`,
  gaveUp: (name) =>
    `Te rendiste en ${name}, y solo hay un intento por laberinto. Crea otro con \`/maze\`.`,
  erased: (name) =>
    `Borraste tu intento en ${name}, y solo hay uno por laberinto. Crea otro laberinto con \`/maze\`.`,
  nothingToUndo: () => 'Aún no hay nada que deshacer.',
  atTheStart: () => 'Ya estás en el inicio.',
  caught: () => 'No te moviste.',
  tooLargeForSteps: () =>
    `El paso a paso admite laberintos de hasta ${MAX_LESSON_SIDE} × ${MAX_LESSON_SIDE} ` +
    'casillas, como los de nivel 3. Para este, prueba `/solve animate:true`.',
  notCarved: () => 'Solo puedo mostrar cómo se excavó un laberinto clásico creado con una semilla.',
  classicOnly: () =>
    'Eso es para laberintos clásicos. En los otros modos una posición es más ' +
    'que una casilla, así que `/solve` sin opciones explora los estados con BFS.',
  notBegun: (name) =>
    `Aún no has empezado ${name}. **Jugar** revela el laberinto y pone en marcha tu cronómetro.`,
  playedOnCard: (name) =>
    `${name} se juega entre todo el canal, con las flechas de su tarjeta. No tiene pistas, y la solución llega al final.`,
  notYourTurn: (_, seconds) =>
    `Acabas de mover, así que le toca a otra persona. Si nadie mueve, te toca en ${counted(seconds, 'segundo')}.`,
  needsBacking: (_, seconds) =>
    'Alguien más tiene que pulsar este movimiento. Si los demás se fueron, ' +
    `puedes seguir por tu cuenta en ${counted(seconds, 'segundo')}.`,
  beatenToIt: () => 'Alguien se te adelantó por poco, así que tu movimiento no contó.',
  stillAWayOut: () => 'El equipo aún puede salir desde aquí, así que no hay nada que deshacer.',
  alreadyShared: (name) => `Ya compartiste tu resultado en ${name}.`,
  notCounted: (name) =>
    `La moderación dejó fuera de las clasificaciones tu resultado en ${name}, así que no se puede compartir.`,
  alreadyChallenged: (name) => `Ya retaste al canal con ${name}.`,
  nobodyElse: (name) =>
    `Aún no hay con quién compararte en ${name}. Vuelve a probar cuando alguien termine.`,
  stillRacing: () => '¡Estás en plena carrera! Podrás ver al resto cuando termines.',
  foggedToWatchers: (name) => `En ${name} hay niebla, así que solo puede mirar quien ya terminó.`,
  tooManyWatchers: (name) => `Ya no cabe más público en ${name}. Mira cómo va en su tarjeta.`,
  noWaiting: () => 'Esperar solo vale contra el Minotauro, así que no te moviste.',
  channelBusy: () =>
    'Este canal acaba de recibir muchos laberintos. Espera unos segundos o juega a solas con `/maze private:true`.',
  racingElsewhere: (name) =>
    `Ese es el laberinto de ${name}, donde estás compitiendo. Se te desbloquea cuando termine la carrera.`,
  clockRunning: (name) =>
    `Tu reloj está en marcha en ${name}, así que ahora no te leo imágenes. Termina o ríndete, y prueba otra vez.`,
  copyOfOpenGame: (name) =>
    `Ese es el laberinto de ${name}, que sigue abierto. Juégalo allí y vuelve a probar esto cuando se cierre.`,
  runTooLong: () =>
    'Con eso, este intento sería demasiado largo para guardarlo. Ríndete y prueba otro laberinto.',
  liveOnly: () =>
    'Esta carrera se juega en vivo, así que no te moviste. Pulsa **Jugar en vivo** en tu tablero.',
  buttonsOnly: () => 'Esta carrera es solo con botones, así que no te moviste. Usa las flechas.',
  typingOnly: () => 'Esta carrera es solo con teclado. Pulsa **Escribir ruta** o usa `/move`.',
  notRacing: (name) => `No participas en ${name}. Puedes unirte antes de que empiece una ronda.`,
  notJoined: (name) => `Aún no estás en ${name}. Pulsa **Unirme** antes de que empiece.`,
  leavingTooSoon: () =>
    'Tu resultado se mantiene. Para dejar la carrera, pulsa **Irme** en la tarjeta de la siguiente ronda.',
  racersRematch: (name) =>
    `Quienes compitieron en ${name} tienen prioridad para pedir la revancha. Organiza tu carrera con \`/race\`.`,
  raceLocked: (name) =>
    `${name} sigue en marcha. Las soluciones, las pistas y los análisis se desbloquean cuando termine.`,
  roundStillOn: (name) =>
    `Aún hay gente compitiendo en ${name}. La siguiente ronda viene tras la repetición.`,
  raceFull: (name) =>
    `${name} ya tiene el máximo de ${MAX_RACERS} participantes. Organiza otra con \`/race\`.`,
  raceUnderWay: (name) => `${name} ya empezó. Mira su tarjeta para saber qué viene después.`,
  alreadyJoined: (name) => `Ya estás en ${name}. Mira su tarjeta para saber cuándo empieza.`,
  rematchExists: () => 'Alguien ya pidió la revancha. Busca su tarjeta más abajo.',
  dailyLocked: (name) => `La solución de ${name} se desbloquea cuando termines o te rindas.`,
  dailyHint: () => 'Este laberinto no tiene pistas, para que nadie juegue con ventaja.',
  noSuchDay: (name) => `Ese día aún no ha llegado. El más reciente es ${name}.`,
  notHost: (name) =>
    `Solo quien organiza puede empezar ${name}. Si aún no te has unido, pulsa **Unirme**.`,
  notYourMaze: (name) => `Eso solo puede hacerlo quien creó ${name}.`,
  othersRunning: (name) =>
    `Alguien sigue jugando en ${name}. Vuelve a probar cuando termine, se rinda o lleve diez minutos sin moverse.`,
  notFinished: (name) => `Eso es para quienes ya llegaron a la salida de ${name}.`,
  logPruned: (name) => `Ya no guardo los movimientos de ${name}. Tu resultado se mantiene.`,
};

export const conflicts: Catalogue['conflicts'] = {
  mode: {
    rows: 'En ese modo el tamaño depende del nivel, así que no admite `rows`. Elige un `level`.',
    cols: 'En ese modo el tamaño depende del nivel, así que no admite `cols`. Elige un `level`.',
    algorithm: 'En ese modo los muros se colocan según su regla, así que no admite `algorithm`.',
    loops: 'En ese modo los muros se colocan según su regla, así que no admite `loops`.',
    shape: 'Ese modo se juega en un tablero cuadrado, así que no admite `shape`.',
    word: 'Ese modo se juega en un tablero cuadrado, así que no admite `word`.',
    fog: 'En ese modo hay que planear, y con `fog` no hay quien pueda. Quita una de las dos opciones.',
  },
  word: {
    takesNo: (name) =>
      `Con \`word\`, la palabra fija la forma y el tamaño y debe verse, así que no admite ${name}. Quita una de las dos opciones.`,
    length: (most) => `\`word\` admite de 1 a ${most} caracteres, espacios incluidos.`,
    undrawable: (text) =>
      `No puedo tallar ${text}. \`word\` admite las letras de la A a la Z, los acentos habituales, cifras y espacios.`,
  },
  shapeTooSmall: (least) =>
    `Para que se reconozca esa forma, \`rows\` y \`cols\` deben valer al menos ${least}. Auméntalos o quítalos.`,
  shapeStretched: (times) =>
    `Un lado de la forma puede medir como mucho ${times} veces el otro. Usa valores más parecidos en \`rows\` y \`cols\`.`,
};
