export const HELP = `Usage:
  tilemerge play 2048 [BOARD] [options]
  tilemerge play babylon [POSITION] [options]
  tilemerge hint [BOARD | FILE]... [options]
  tilemerge train FILE [options]
  tilemerge review (FILE | BOARD)... [options]
  tilemerge solve [babylon] [POSITION] [options]
  tilemerge verify FILE --digest HEX [--commitment HEX]
  tilemerge --help | --version

play 2048
  Arrows, WASD or HJKL move; U undo, R redo, ? hint, P autoplay, Q quit.
  From a pipe: up, down, left, right, undo, redo, hint, quit; or h j k l ?.
  A --geometry has other directions, and the screen shows their keys.
  --seed TEXT       one seed gives one game (default: a random one)
  --auto            let the computer play
  --max-moves N     stop --auto after this many moves
  --target N        stop --auto at a tile of N or more, and say if it got there
  --record FILE     keep the game's replay in FILE, and resume it if FILE exists

hint
  The best move on each 2048 board or saved game. Reads standard input if
  given neither. With --size, each line may hold all the cells of a board.
  --json            print a line of JSON for each board. On standard input, a
                    board or a save on one line is answered as it arrives

play 2048 and hint
  BOARD             rows as in "2 . 4 / 8 # 2", a pasted table, or a file
  --exponents       3 is the tile 8; also a hexadecimal digit a cell
  --next TILES      the next tile in Threes: 2, or "6 12 24"
  --network FILE    judge boards with a network from train

train
  Learns to play 2048, and keeps the network in FILE. If FILE holds one, it
  trains that further. Ctrl-C keeps what has been learnt.
  --moves N         how long to train (default 20M)
  --large           a new network takes up to 1 GiB, in place of 64 MiB
  --threads N       how many cores to use (default: all that it may)
  --seed TEXT       on one thread, one seed gives one network (default 0)

play 2048, hint, train and review
  --size N | RxC    the side, or rows and columns (default: the board's, or 4)
  --geometry NAME   hexagon or cube (side 3 by default), or diagonal
  --preset NAME     classic (default), fibonacci, capped, threes or triples
  --walls CELLS     cells that no tile enters, as row,column from 0: "1,1 2,2"

review
  The mistakes and blunders in a game of 2048, with their boards. The game is a
  recording, or its boards in order as hint reads them, also with --exponents.
  --network FILE    judge with a network from train
  --moves N         or train a small one first, for this long (default 5M)
  --worst N         how many moves to list (default 5)
  --json            print every move's verdict and loss as JSON

play babylon
  Type or pipe "0 1" to put stack 0 onto stack 1; or undo, hint (or ?), quit.
  --against WHO     solver (default) or person
  --solver-first    let the solver begin
  --level N         from 1, a beginner, to 5 (default: the best that it can)
  --seed TEXT       with --level, one seed gives the same answers

Both games
  --save FILE       keep the game in FILE, and resume it if FILE exists
  --load FILE       start from a save, a history, a replay, or a save of
                    the original web game, and leave FILE as it is

solve
  Who wins a Babylon position, the best move, and best play to the end.
  Without a position it reads a pipe, or else solves the start.
  --winner-only     skip the line, which is much faster
  --json            print the result as JSON

play babylon and solve
  POSITION          a word a stack, bottom tile first: "Y GW BBY"; or a file
  --tiles N,N,...   the tiles of each colour (default 3,3,3,3)
  --rule NAME       classic (default), same-height or same-color
  --misere          whoever has no move wins

verify
  Replays the transcript of a refereed match. Exits with 0 if it holds, else 1.
  --digest HEX      what the server published when the match ended
  --commitment HEX  what the server showed before the match began

For hint, review, solve and verify, the file - is standard input.
Set NO_COLOR=1 to turn colours off.`;
