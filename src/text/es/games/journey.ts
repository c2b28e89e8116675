import type { Catalogue } from '../../catalogue.js';

export const journey: Catalogue['journey'] = {
  beginButton: 'Empezar el viaje',
  invitation: '🧭 El viaje te enseña todos los modos, de puzle en puzle.',
  end: '🧭 Ese era el último puzle del viaje. Desde ahora, cada uno es nuevo y puntúa.',
  endOfMode:
    '🧭 Ese era el último puzle del viaje en este modo. Los siguientes puntúan, y `/puzzle` tiene todos los modos.',
  ideas: {
    fork: 'Una flecha te lleva hasta el próximo cruce, donde eliges tu camino a la bandera.',
    away: 'A veces el camino a la salida empieza alejándose de ella.',
    slide: 'En el hielo patinas hasta chocar con un muro o pasar por la salida.',
    stop: 'Usa los muros interiores para parar donde quieras girar.',
    corners: 'Evita las esquinas, o darás vueltas por el borde sin fin.',
    key: 'Recoge la llave y su puerta se abrirá.',
    shapes: 'Solo vale la pena ir por la llave con la forma de la puerta.',
    chain: 'Una llave lleva a la siguiente, así que empieza por la que no está tras una puerta.',
    shield:
      'El Minotauro da dos pasos por cada uno tuyo, pero nunca rodea un muro, así que deja siempre uno en medio.',
    lure: 'Aléjate primero de la salida para atraerlo detrás de un muro.',
    wait: 'Espera con ⏳ y deja que caiga solo en la trampa.',
    together: 'Una flecha mueve a los dos robots, que deben pisar las dos banderas a la vez.',
    press: 'Empuja a un robot contra un muro y el otro lo alcanzará.',
    hook: 'Para separarlos, engancha a uno tras un muro interior mientras el otro sigue.',
    push: 'Empuja la caja al hoyo y podrás cruzarlo.',
    walkRound: 'Rodea una caja para empujarla en otra dirección.',
    noPulling:
      'No puedes tirar, así que una caja que toca el muro exterior ya nunca se separa de él.',
    farSide: 'Si un muro te frena una casilla antes, da la vuelta y choca con él por el otro lado.',
    backwards: 'Planea al revés, desde la única parada que apunta a la salida.',
    spiral: 'Para llegar al centro, deja que los muros te acerquen de anillo en anillo.',
    keep: 'Una llave es tuya para siempre, así que abre todas las puertas de su forma.',
    backWay: 'Si dos llaves se encierran entre sí, busca una entrada trasera a una de ellas.',
    sideways: 'Él siempre va primero en horizontal, aunque acabe en un callejón sin salida.',
    tooSoon:
      'También puede atraparte en la salida, así que no la pises hasta que esté bien atascado.',
    secondTrap: 'Déjalo salir de una trampa para llevarlo a otra mejor.',
    stepOff: 'Un robot que ya está en una bandera quizá deba dejarla un momento.',
    overtake:
      'Si las banderas forman la diagonal contraria, frena a un robot hasta que el otro lo adelante.',
    again: 'Si un muro no los separa lo bastante a la primera, vuelve y úsalo otra vez.',
    spare: 'Guarda tu caja para el hoyo que de verdad te corta el paso.',
    wrongWay: 'Empuja primero la caja al revés para poder ponerte detrás de ella.',
    bridge: 'Un hoyo tapado es suelo, así que la siguiente caja puede cruzarlo.',
  },
};
