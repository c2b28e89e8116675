import type { Catalogue } from '../../catalogue.js';

export const journey: Catalogue['journey'] = {
  beginButton: 'Reise beginnen',
  invitation: '🧭 Die Reise bringt dir jeden Modus bei, ein kleines Rätsel nach dem anderen.',
  end: '🧭 Das war das letzte Rätsel der Reise. Ab jetzt ist jedes neu erstellt und wird gewertet.',
  endOfMode:
    '🧭 Das war das letzte Rätsel der Reise in diesem Modus. Die nächsten werden gewertet, und `/puzzle` hat alle Modi.',
  ideas: {
    fork: 'Ein Pfeil bringt dich bis zur nächsten Gabelung, wo du deinen Weg zur Flagge wählst.',
    away: 'Der Weg zum Ausgang führt manchmal erst von ihm weg.',
    slide: 'Auf Eis rutschst du, bis dich eine Wand stoppt oder du über den Ausgang kommst.',
    stop: 'Nutz die Innenwände, um dort zu halten, wo du abbiegen willst.',
    corners: 'Meide die Ecken, sonst kreist du ewig am Rand entlang.',
    key: 'Hol den Schlüssel, dann öffnet sich dir seine Tür.',
    shapes: 'Nur der Schlüssel mit der Form der Tür lohnt den Weg.',
    chain: 'Ein Schlüssel führt zum nächsten, also beginn mit dem, den keine Tür bewacht.',
    shield:
      'Der Minotaurus macht zwei Schritte für jeden deiner Züge, geht aber nie um eine Wand herum, also halt eine zwischen euch.',
    lure: 'Geh erst vom Ausgang weg, um ihn hinter eine Wand zu locken.',
    wait: 'Warte mit ⏳ und lass ihn von selbst in die Falle laufen.',
    together:
      'Ein Pfeil bewegt beide Roboter, und sie müssen gleichzeitig auf den zwei Flaggen stehen.',
    press: 'Drück einen Roboter gegen die Wand, dann holt der andere auf.',
    hook: 'Um sie zu trennen, lass einen an einer Innenwand hängen, während der andere weiterläuft.',
    push: 'Schieb die Kiste in die Grube, dann kannst du hinübergehen.',
    walkRound: 'Geh um eine Kiste herum, um sie in eine andere Richtung zu schieben.',
    noPulling: 'Ziehen geht nicht, also kommt eine Kiste an der Außenwand nie wieder von ihr weg.',
    farSide:
      'Stoppt dich eine Wand ein Feld zu früh, rutsch außen herum und triff sie von der anderen Seite.',
    backwards: 'Plane rückwärts, von dem einen Haltepunkt aus, der zum Ausgang führt.',
    spiral: 'Zur Mitte kommst du, wenn dich die Wände Ring für Ring nach innen führen.',
    keep: 'Einen Schlüssel behältst du, also öffnet er jede Tür mit seiner Form.',
    backWay: 'Sperren zwei Schlüssel einander ein, such einen Hinterweg zu einem von ihnen.',
    sideways: 'Er geht immer zuerst seitwärts, sogar in eine Sackgasse.',
    tooSoon:
      'Er erwischt dich auch auf dem Ausgang, also betritt ihn erst, wenn er sicher festsitzt.',
    secondTrap: 'Lass ihn aus der einen Falle, um ihn in eine bessere zu führen.',
    stepOff: 'Ein Roboter, der schon auf einer Flagge steht, muss sie manchmal kurz verlassen.',
    overtake:
      'Stehen die Flaggen andersherum schräg, halt einen Roboter auf, bis der andere ihn überholt hat.',
    again:
      'Reicht ein Anlauf an der Wand nicht für den ganzen Abstand, komm zurück und nutz sie noch einmal.',
    spare: 'Heb deine Kiste für die Grube auf, die dir wirklich im Weg ist.',
    wrongWay: 'Schieb eine Kiste erst in die falsche Richtung, damit du hinter sie kommst.',
    bridge: 'Eine gefüllte Grube ist Boden, also kommt die nächste Kiste darüber.',
  },
};
