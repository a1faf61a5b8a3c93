/**
 * What the server sends, and what a game's page provides.
 *
 * @typedef {[number, number][]} Stroke
 * @typedef {Map<string, Stroke[]>} Drawings by name
 * @typedef {{answer: string, label: string, picture?: string}} Choice
 * @typedef {[name: string, sign: string][]} Strip
 * @typedef {{count: number, named: {key: string, name: string, colour: string}[]}} Jar
 * @typedef {{type: string} & Record<string, any>} Cue
 *
 * @typedef {object} Ask
 * @property {string} key goes back with a tap
 * @property {string} id
 * @property {string | null} about
 * @property {Choice[]} choices
 * @property {Choice[]} asides
 * @property {Choice[]} checks a yes and a no, about the choice that is `offered`
 * @property {Strip} strip
 * @property {string[]} commands
 * @property {boolean} wants_drawing
 *
 * @typedef {object} Frame
 * @property {string | null} game
 * @property {string[]} players
 * @property {Record<string, string>} animals by player
 * @property {string | null} player whose turn it is
 * @property {string[]} away
 * @property {string[]} joining
 * @property {boolean} is_last_round
 * @property {string} robot what the narrator calls it
 * @property {string | null} chapter the key of its picture
 * @property {Jar} jar
 * @property {Cue | null} [told] the line whose picture is in sight; the page itself adds this
 * @property {any} board the game's own view
 * @property {Ask | null} ask
 * @property {boolean} open the question can be answered
 * @property {boolean} behind the narrator has not yet come to the question
 * @property {Stroke[]} drawing what a finger has drawn
 * @property {boolean} listening
 * @property {string[]} captions
 * @property {number} reply counts the answers taken
 * @property {{answer: string | null, sure: boolean, via: string, topic: string | null} | null} heard
 * @property {string | null} offered
 * @property {string[] | null} winners
 * @property {boolean} has_card
 * @property {boolean} looking
 * @property {{picture: string} | null} secret
 * @property {"here" | "offered" | null} sound
 * @property {Cue[]} cues
 *
 * @typedef {object} GamePage
 * @property {(frame: Frame) => string[]} draw gives the answers that it has made tappable
 * @property {(cue: Cue) => number} [cue] gives the time that it takes, in ms
 * @property {(frame: Frame) => string[] | null} [acting] whose badges are lit
 * @property {(name: string) => SVGSVGElement | null} [picture] for an answer, in this game alone
 * @property {{icon: import("./icons.js").Icon, unit: string}} [score] what the badges count
 * @property {(frame: Frame) => {side?: string, lost?: string}} [ending] the picture of a winner
 *   who is no player, or what to say if the players have lost
 *
 * @typedef {object} GameScript what a game's page.js exports
 * @property {(stage: HTMLElement, drawings: Drawings) => GamePage} [open]
 * @property {(name: string, drawings: Drawings) => SVGSVGElement | null} [picture] for an answer,
 *   in the set-up too, and in any game that has no picture of that name
 */
export {};
