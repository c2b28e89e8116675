import type { Catalogue } from '../catalogue.js';

export const commands: Catalogue['commands'] = {
  level: 'Del 1, el más fácil, al 5; por defecto, 2',
  mode: 'Una regla que lo convierte en un rompecabezas; por defecto, clásico',
  fog: 'Cada cual ve solo lo que ya ha tenido a la vista',

  puzzle: {
    about: 'Tu siguiente puzle: un viaje corto y luego una puntuación que te sigue a todas partes',
    mode: 'Quédate en un modo; todos por defecto',
  },
  maze: {
    about: 'Publica un laberinto: gana quien salga primero',
    rows: 'El alto que quieras, en casillas',
    cols: 'El ancho que quieras, en casillas',
    seed: 'Cualquier texto: la misma semilla y el mismo nivel dan siempre el mismo laberinto',
    private: 'Juega a solas; es lo predeterminado en mensajes directos',
    algorithm: 'El tipo de laberinto',
    algorithms: {
      backtracker: 'Backtracker: pasillos largos y sinuosos; pocas decisiones, pero se pagan caras',
      prim: 'Prim: una ruta directa entre muchos callejones cortos',
      kruskal: 'Kruskal: una decisión en cada esquina, fácil de corregir',
      wilson: 'Wilson: sin patrón que aprender, puede pasar de todo',
    },
    shape: 'Recorta un laberinto clásico con una forma',
    word: 'Dale al laberinto la forma de una palabra de hasta 8 letras',
    loops: 'El porcentaje de callejones sin salida que se abren, para que haya varias rutas',
    file: 'Juega tu propio laberinto: una imagen, un dibujo de texto o una cuadrícula de bloques',
  },
  move: {
    about: 'Escribe una ruta y recórrela desde donde estás',
    path: 'Como "derecha 3, abajo 2" o, con iniciales en inglés, "rrdd" o "r2 d3"',
  },
  board: {
    about: 'Recupera tu tablero',
    text: 'Describe tus tableros con palabras a partir de ahora, para un lector de pantalla',
  },
  hint: { about: 'Mira qué intentar ahora, o qué pulsar (quedas fuera de la clasificación)' },
  solve: {
    about: 'Mira la solución (si no has terminado, quedas fuera de la clasificación)',
    solver: 'Cómo buscar; por defecto, BFS',
    solvers: {
      bfs: 'BFS: avanza como una ola y halla la ruta más corta',
      backtrack: 'Backtracking: prueba cada camino con lápiz y migas',
      astar: 'A*: apunta a la salida y halla la ruta más corta',
      compare: 'Comparar: todos, uno junto a otro',
    },
    animate: 'Mira cómo avanza la búsqueda',
    steps: 'Sigue la búsqueda paso a paso, con su cola o su pila',
    private: 'Solo tú ves la respuesta',
    from: 'Dónde empieza la búsqueda',
    origins: { start: 'En el inicio', here: 'Donde estoy' },
    file: 'Resuelve tu propio laberinto: una imagen, un dibujo de texto o una cuadrícula de bloques',
  },
  race: {
    about: 'Organiza una carrera: todo el mundo empieza a la vez y al final hay repetición',
    rounds: 'Cuántos laberintos tiene la carrera; por defecto, 1',
    minutes: 'Tiempo para cada laberinto; por defecto, 5',
    input: 'Cómo se juega; escribir la ruta entera es más rápido',
    file: 'Compite en tu propio laberinto: una imagen, un dibujo de texto o una cuadrícula de bloques',
  },
  challenge: {
    about: 'Publica un laberinto oculto: cada cual tiene su cronómetro, un intento y un día',
    player: 'A quién retas; recibe una mención, y el resto también puede jugar',
  },
  coop: {
    about: 'Resuelve un laberinto en equipo, con una sola ficha que cualquiera puede mover',
    fog: 'Solo se ve lo que el equipo ha tenido a la vista; predeterminado en el modo clásico',
  },
  daily: {
    about: 'El laberinto del día: el mismo para todo el mundo aquí, y un solo intento',
    number: 'El número de un día pasado, para jugarlo sin que puntúe',
  },
  leaderboard: {
    about: 'Mira quién va ganando en este servidor',
    board: 'Qué clasificación ver; por defecto, lo que más se juega en este servidor',
    boards: {
      wins: 'Victorias',
      daily: 'Laberinto del día',
      fastest: 'Mejores tiempos',
      rating: 'Puntuación en puzles',
      champions: 'Salón de la fama',
    },
    period:
      'Qué periodo contar; por defecto, esta semana en el laberinto del día y, si no, desde siempre',
    mode: 'Por defecto, todos los modos',
    level: 'Del 1 al 5; por defecto, todos, o el más jugado en mejores tiempos',
  },
  stats: {
    about: 'Mira tu puntuación, viaje y medallas, o muestra los resultados de alguien aquí',
    player: 'De quién mostrar al canal la puntuación y los resultados de aquí',
    server: 'Ver en su lugar las últimas ocho semanas del servidor',
  },
  settings: {
    about: 'Mira o cambia el idioma y la hora, los modos y los anuncios del laberinto del día',
    timezone: 'Como America/Bogota o Europe/Madrid; escribe una región o una capital para buscar',
    hour: 'La hora a la que llega el nuevo laberinto',
    channel: 'Dónde anunciarlo cada mañana',
    daily: 'Qué laberintos trae la semana, a partir del próximo',
    dailies: {
      mixed: 'Variados: clásico, niebla, hielo, gemelos, cajas y Minotauro',
      classic: 'Solo clásicos',
    },
    dailyCard: 'Si se publica una tarjeta de resultados con la primera llegada del día',
    language: 'Para los mensajes públicos; los privados van en el idioma de cada persona',
    serversOwn: 'El del servidor',
    stopPosts: 'Desactiva los anuncios de la mañana',
    championRole: 'Un rol para quien gane la semana; no puede tener permisos',
    reminderRole: 'Un rol al que avisa el anuncio de la mañana, que se toma con un botón',
    stopRoles: 'Deja de usar el rol del título y el de avisos',
  },
  moderate: {
    about: 'Anula un resultado, excluye a alguien, cierra una partida o mira el registro',
    action: 'Qué hacer; nunca se borra nada',
    actions: {
      void: 'Anular: quitar un resultado de una partida',
      exclude: 'Excluir: dejar a alguien fuera de clasificaciones, tarjetas y títulos',
      restore: 'Recuperar: deshacer una exclusión o una anulación',
      end: 'Cerrar: terminar la carrera, el reto o la partida en equipo del canal',
      log: 'Registro: quién hizo qué, y los resultados demasiado rápidos',
    },
    player: 'De quién se trata; si ya se fue, pega su ID',
    number:
      'El número de un laberinto del día, o 0 para la última partida del canal; en el registro, la página',
  },
  privacy: { about: 'Mira qué datos tuyos se guardan, y expórtalos o bórralos' },
  help: { about: 'Cómo se juega' },
  solveThisMaze: 'Resolver este laberinto',
  playThisMaze: 'Jugar este laberinto',
};

export const help: string = `### 🧩 Gana quien salga primero
\`/maze\` publica un laberinto. Pulsa **Jugar** y usa las flechas o \`/move\`. Añade \`mode:\` para un rompecabezas, o prueba uno aquí abajo.

\`/daily\` trae un laberinto al día, igual para todo el mundo.
\`/challenge\` da a cada cual su cronómetro.
\`/race\` es una carrera en vivo, y el resto puede pulsar **Ver**.
\`/coop\` pone una sola ficha para todo el canal.

\`/board\` recupera tu tablero. Si usas lector de pantalla, añade \`text:true\`.
\`/hint\` y \`/solve\` te muestran el camino, pero te dejan fuera de la clasificación.
En un acertijo probar es gratis: solo cuenta la secuencia con la que sales.
-# Iguala el par, la ruta más corta, y llévate el 🥇. Mira también \`/puzzle\`, \`/leaderboard\`, \`/stats\`, \`/settings\` y \`/privacy\`.`;
