"""A bot for CodinGame's Wordle puzzle, from wordsieve (MIT licence). Paste it as Python 3.

It plays from a book, a strategy planned in advance. Wherever the book does not fit the word
list that it is sent, it searches for a guess; any six letters will do, word or not.
"""

import gc
import sys
import time
from collections import Counter
from collections.abc import Iterable
from functools import cache
from hashlib import blake2s
from itertools import count, pairwise

STARTED = time.perf_counter()

ABSENT, ELSEWHERE, IN_PLACE = 1, 2, 3

# A search is bounded by work, so it is the same on every machine. Scoring a guess is one unit
# of work for each candidate, and OVERHEAD more.
FIRST_WORK, LATER_WORK, OVERHEAD = 2_000_000, 80_000, 60
# The clock only stops a search on a machine that is far too slow: the limits are 1 s and 50 ms.
FIRST_SECONDS, LATER_SECONDS = 0.7, 0.032

CANDIDATE_SHARE = 4  # Candidates get at most one in this many of the evaluations.
FRESH_EVERY = 8  # Every so many restarts begin at the next best candidate.

GUESS = 100  # The units of a score in one guess.
# (words, the guesses needed to solve each of them in turn), measured on the puzzle's list.
KNOTS = [
    (0, 0),
    (1, 100),
    (2, 300),
    (3, 510),
    (5, 920),
    (10, 2000),
    (20, 4300),
    (50, 11_500),
    (100, 25_500),
    (200, 54_000),
    (1000, 310_000),
    (10_000, 3_700_000),
    (200_000, 90_000_000),
]
WORST = (1 << 64, "")

Scored = tuple[int, str]


@cache
def estimate(size: int) -> int:
    """The cost of a group of that size."""
    for (start, low), (end, high) in pairwise(KNOTS):
        if size <= end:
            return low + (high - low) * (size - start) // (end - start)
    return KNOTS[-1][1]


def narrow(words: list[str], guess: str, states: Iterable[int]) -> list[str]:
    """The words that would answer `guess` with `states`."""
    for at, (letter, state) in enumerate(zip(guess, states, strict=True)):
        if state == IN_PLACE:
            words = [word for word in words if word[at] == letter]
        elif state == ELSEWHERE:
            words = [word for word in words if letter in word and word[at] != letter]
        else:
            words = [word for word in words if letter not in word]
    return words


class Scorer:
    """Grades a guess against all candidates at once, in one big integer with 16 bits a word.

    A tile's colour depends on its own letter alone, so the feedback is a sum over the tiles.
    """

    def __init__(self, words: list[str]) -> None:
        text, length = "".join(words), len(words[0])
        self.words = set(words)
        self.letters = sorted(set(text))
        self.tiles: list[dict[str, int]] = [{} for _ in range(length)]
        columns = [text[at::length].encode("utf-16-le") for at in range(length)]
        for letter in self.letters:
            is_letter = bytes(ord(letter)) + b"\1" + bytes(255 - ord(letter))
            greens = [int.from_bytes(column.translate(is_letter), "little") for column in columns]
            present = 0
            for green in greens:
                present |= green
            for at, green in enumerate(greens):
                self.tiles[at][letter] = (present + green) * 3**at

    def grade(self, guess: str) -> int:
        """Every candidate's feedback. A letter that none of them has adds nothing."""
        return sum(tile.get(letter, 0) for tile, letter in zip(self.tiles, guess, strict=True))

    def score(self, guess: str, graded: int) -> int:
        """The estimated cost of the groups that `guess` leaves; a win costs nothing."""
        feedback = memoryview(graded.to_bytes(2 * len(self.words), "little")).cast("H")
        return sum(map(estimate, Counter(feedback).values())) - GUESS * (guess in self.words)

    def scored(self, guess: str) -> Scored:
        return self.score(guess, self.grade(guess)), guess


class Search:
    """Coordinate descent with restarts over all strings of letters. `words` must be sorted."""

    def __init__(self, words: list[str], evaluations: int, deadline: float) -> None:
        self.words = words
        self.scorer = Scorer(words)
        self.left = evaluations
        self.deadline = deadline
        self.best = WORST
        self.swept: dict[tuple[str, str], Scored] = {}
        self.random = 1

    def run(self) -> Scored:
        """The best guess met, and its score."""
        seeds = self.seeds(max(self.left // CANDIDATE_SHARE, 1))
        self.best = base = seeds[0]
        self.left -= len(seeds)
        # Only a candidate can do better than to tell all candidates apart.
        perfect = GUESS * len(self.words)
        for restart in count():
            if self.left <= 0 or self.best[0] <= perfect or self.late():
                break
            self.left -= 1
            if restart % FRESH_EVERY == 0:
                base = self.descend(seeds[restart // FRESH_EVERY % len(seeds)][1], 0)
            else:
                reached = self.descend(*self.shake(base[1]))
                base = reached if reached[0] <= base[0] else base
        return self.best

    def late(self) -> bool:
        return time.perf_counter() > self.deadline

    def seeds(self, most: int) -> list[Scored]:
        """Up to `most` candidates, those with the commonest letters, scored and sorted."""
        words = self.words
        if len(words) > most:
            having = Counter("".join(map("".join, map(set, words))))
            # A letter tells most when half of the candidates have it.
            worth = {letter: times * (len(words) - times) for letter, times in having.items()}
            words = sorted(words, key=lambda word: -sum(map(worth.__getitem__, set(word))))[:most]
        scored = []
        for word in words:
            scored.append(self.scorer.scored(word))
            if self.late():
                break
        return sorted(scored)

    def descend(self, word: str, first: int) -> Scored:
        """Gives each place in turn its best letter, from place `first` on, until none improves."""
        best, settled, at = (WORST[0], word), 0, first
        while settled < len(word) and self.left > 0 and not self.late():
            reached = self.sweep(best[1], at % len(word))
            best, settled = (reached, 1) if reached[0] < best[0] else (best, settled + 1)
            at += 1
        return best

    def sweep(self, word: str, at: int) -> Scored:
        """The best guess that differs from `word` at most in place `at`."""
        head, tail = word[:at], word[at + 1 :]
        if (head, tail) not in self.swept:
            others, best = self.scorer.grade(f"{head}.{tail}"), WORST
            for letter, tile in self.scorer.tiles[at].items():
                guess = head + letter + tail
                best = min(best, (self.scorer.score(guess, others + tile), guess))
            self.left -= len(self.scorer.letters)
            self.best = min(self.best, best)
            self.swept[head, tail] = best
        return self.swept[head, tail]

    def shake(self, word: str) -> tuple[str, int]:
        """Swaps two letters and, half of the time, replaces one. Also gives the next place."""
        letters = list(word)
        one = self.below(len(word))
        other = (one + 1 + self.below(len(word) - 1)) % len(word)
        letters[one], letters[other] = letters[other], letters[one]
        if self.below(2) == 0:
            letters[other] = self.scorer.letters[self.below(len(self.scorer.letters))]
        return "".join(letters), other + 1

    def below(self, limit: int) -> int:
        """The next number under `limit` from a linear congruential generator."""
        self.random = (self.random * 1_664_525 + 1_013_904_223) % 2**32
        return (self.random >> 16) % limit


def evaluations(candidates: int, first: bool) -> int:
    """How many guesses a turn may score."""
    return (FIRST_WORK if first else LATER_WORK) // (candidates + OVERHEAD)


def fingerprint(words: list[str]) -> str:
    """The name in the book of the position that has these sorted candidates."""
    return blake2s("".join(words).encode(), digest_size=6).hexdigest()


def choose(words: list[str], first: bool, deadline: float) -> str:
    """The guess for some sorted candidates."""
    if guess := BOOK.get(fingerprint(words)):
        return guess
    if len(words) <= 2:
        return words[0]
    search = Search(words, evaluations(len(words), first), deadline)
    score, guess = search.run()
    # If the list has changed only a little, the book's opener is still about as good as any,
    # and most of the groups that it leaves are still in the book.
    if first and len(OPENER) == len(guess) and search.scorer.scored(OPENER)[0] < score * 1.01:
        return OPENER
    return guess


def main() -> None:
    gc.disable()  # Nothing here makes cycles, and a collection could take a turn's time.
    sys.stdin.readline()
    words, guess = sorted(set(sys.stdin.readline().upper().split())), ""
    for line in iter(sys.stdin.readline, ""):
        deadline = time.perf_counter() + LATER_SECONDS if guess else STARTED + FIRST_SECONDS
        states = line.split()
        if guess and (len(states) != len(guess) or not set(states) <= {"1", "2", "3"}):
            sys.exit(f"expected {len(guess)} states from 1 to 3, not {line.strip()!r}")
        words = narrow(words, guess, map(int, states)) if guess else words
        if not words:
            sys.exit(f"no word of the list fits the states {line.strip()!r}")
        guess = choose(words, not guess, deadline)
        print(guess, flush=True)


# The book: the guess for each position, by fingerprint. `wordsieve export` writes it.
OPENER = "CALIES"
ENTRIES = """
005fbefb969d:KABALA 0095cab57484:KHIMAR 00cfc2bf9f48:CONGOS 00fcaae52d8d:DAPPLE 012cdf000a62:GOYFLP
015533439bcb:FKMNIP 018421fa29c6:TIKISP 0243341cf250:MRNUOY 025aa5930e05:FHICYN 025f1d13c5ad:FOEMEN
026044df12a7:PHONEY 0282b41c2779:DIGITS 031cfdb797ae:AWAKED 0321b2fdad26:APEMEN 0363c6da02f0:BITING
036de930cc4b:MCTDNC 04368b0c7bfb:DEVOTE 049800966b53:TNPAME 04c35d96d3ce:DOGLBR 05be5c07b96c:PICKET
0618bc4b366f:BATING 063f276f3dec:FTAAMA 066d4e65ff2b:BIGGER 06fe64ac86cf:ANVILS 076fd0675869:GIVDHK
07758ae7c33b:GALAXY 078073168ab8:HUMVEE 07975c088068:BGKHPB 07d74e6a7c03:PONHUB 07f9f09e5350:SLAVES
085a3237c8f4:VYBGMN 087bbc0f621b:VBDLKT 0888f5ae9648:BUSHER 089338fd5846:BAYAMO 08a6737bb2d2:DHNMCS
08c50bce55ec:BURNIN 0ab177e5389a:SHEBAQ 0acfbc138f54:JUICER 0adb6ca72ef5:BHANGS 0b1ac7166de3:PEKANS
0b4722fcfc86:EFFLUX 0b687bd1b561:GNEERA 0b9a7a7fe145:GHDMFJ 0c1c06fad2f5:PUBGFN 0c5e73ef4373:GAUDIX
0c943a8ef6ca:ABROAD 0d2ce52f8302:BESMUT 0e0c81131422:BHNGJM 0f18754e4346:NRCCCD 0f1f363d9913:AMMONO
0f250c77e0a4:ACACIA 0f324f5e2103:JUNKET 0f9df7a5e7ba:BELIEF 0fa932aad239:BGHLOF 0fa9f1f7cc5b:KDNTWR
0fcf75712241:ARTUKH 0fcff0762cc4:HOMMOS 0fd2b4320243:MORPUN 1028cb58ee85:DUMBOS 1076a69b821d:BMTBED
107907ffc1bb:NRUOKP 109e0bffb72e:HDKGXD 10a8c2f05110:KTWMFR 10c04d08813d:FOVEAS 10ca894bad50:PHMLAW
10fb0feee617:SHELLS 113fdabecf11:KIRTIJ 11bb680ade53:HRGVBD 11ca60c99608:GRIFFS 12000181bf50:EPOQUE
124c233729b6:HACKIE 12a341da9bd9:FONDUS 135a3978372f:EMBRUE 13bc4ff06c64:DEVOIR 13c5b9e4b053:FLOWER
13cb86dbe4bf:GEMMED 144096bb8c42:MENDED 147775c15114:CHELAE 1560221161fc:MAGGOT 15805a93fd5e:WEKFRJ
15873b1ff611:HOLISM 1607457a9d5b:DCOKRN 165147c6bb2f:FRENUM 1665eb3e4c8e:PDKHDS 16755799c7e7:HECTIC
174ffc530d5a:PBRTGD 178093fcca28:BFINKT 179bac240d7a:BEPUMR 17d1bb604199:HEMPEN 1863f2fd3262:AORIST
18bc23e30b7d:GOKATR 1901d9f6d8f2:GOBBLE 1a1f2663c3ee:GFONHK 1a3024f66318:NBHATE 1a7c11a909dc:BMNTPD
1c3eb576bad1:CABINS 1c7bd2f6174b:BOSSED 1c8daf5cee36:RAQUET 1c94e3f48dd9:JAPERS 1d1949a361e4:AIRMEN
1d38edd57f87:VMBNRF 1d46865e2c48:SEEING 1d9c1e68c1cd:SKIING 1d9c252bb4f8:NIGHTY 1e3018960fa8:ATONAL
1e434dcce75f:FHUJDD 1e6dbe6d2fc9:KERNJF 1ebb8e156393:SUTHNK 1eca2586ff9b:FOMITE 1f20adc0ddce:ZMRAGU
1f24f9284b59:NPIMOW 1f6e177537e3:GAJRAS 1f9c9ba755c7:BUBALE 1fcf7477d983:BOUNCE 204f13c3724b:KTUONV
207acccde8e6:CLUMSY 20ad1f688447:DOUBLY 21587fa4349c:KNTSUR 21d8cee8f375:HOCKER 21f1c92399e2:FRISKY
22006da5ea39:FOXTEL 220812f643dc:GJPTIH 223500b3ac06:MOFFIE 2244e923cac2:BIAMNH 226a5ab4d2a7:SIMCHA
22c33876ebc5:IXORAS 23431931f781:DICING 23756398649f:LIMPID 23c81f401258:ENERGY 23faf58c891e:ADMORG
240fd62decbd:FHMURN 24c0390cfb19:BOBBLE 2586a390b1ac:HBUKYJ 25973ec6594b:ANTICS 25c339e838e3:BARROW
2653de719a05:BULBED 2662175e1c25:HUMATE 267f6e03aafd:KDFLMT 268d16a8e5ac:FUBBED 26a1dd254fd7:MBUHYF
26afc22430c3:PSYOPS 27ae191cbec8:COLONY 27ba91e2ea2e:MOMZER 27d1cb10765f:DOTGCE 2859ad097133:SLPABY
2894f7d79681:BEGONE 289bb15a8c20:KAVASS 28cfd5251118:ORTUCD 28f4a09a429e:BDPMAN 296d1f008725:REDBOX
2a3f7156060b:FHJDDD 2b23c40ec269:GINGAL 2b614fc68719:CHANCY 2be9cc53d763:LICHEE 2c6f9035d0ed:REMOVE
2cde8d0e947d:BEDELL 2d5f23eba73c:BINKMH 2d69475d4df3:HNSRDA 2da651a8e7df:PEEWIT 2e6cde72b376:ASPIRE
2ec48417a5b5:ASHORE 2eda87335f39:GAZUMP 2eee928da033:HOPPLE 2efbe02e7989:GFBASM 2f593a5d199c:FANKLE
2f9b0a9bcc6a:AUMKLP 2fe4049cf98a:UNHELM 3004c1a80214:DEWLAP 30628f521c81:JINGLE 30e95bf13003:EMMERS
31ff574a24c1:LOUVRE 324a4b1021b8:WOLFER 3260600f70e4:FAQUIR 32927c010de9:FRIJOL 329548516250:AGONIC
32cdb3c038aa:MJVBFN 32e1d076ab59:KALMIA 32e7a62ac436:PARAPH 32f9f7ecd901:PMONRT 3366fe9ecac5:FUELED
34018ba843bc:WXAYAG 340cfda7b243:DROSKY 34995742687e:BLURRY 34bf76483cac:BGMDYR 34ce0bd80df9:BHKWBD
3520243188de:MAMMEE 360f8ffaf4df:BASEST 36338737e5da:BOFFIN 3712133aea67:IMMESH 372e5904cb52:QDGRAJ
37a3ee39e01c:BHAVAS 3803a2fc48ed:ANOXIA 38119c664c0a:BFGBHB 38ab6393f07b:CALCIC 38d03d96998c:FRAYED
39301e6fe046:FAMOUS 395a51c6ee4f:FJORDS 3960cb19b10e:TRADER 396accb1c0d9:SMUDGY 39707e8674af:BTAPRN
3a598d2bef48:AFCAPA 3a661cffac5a:CABBIE 3a91157595b9:FACIAL 3ada193183d0:RECKON 3b3dde75aae3:HIPPER
3b50ca4bf600:HETMEN 3b8f4ae4d830:ELDERS 3baed026be9b:BHAJIA 3bfe223f654d:EXHORT 3c31b50ebba6:GKNOYV
3c57ef1e2d66:FACERS 3d768a0db11a:ARCHES 3d7c92b10058:HOWLET 3ddb789af504:TOMMED 3e31bf366a0f:DUKUNS
3e759bd9c06c:JOPTAD 3e87564c49e3:DORNTC 3eab71f34796:DEFUZE 3f69674f2533:ACTRPM 3f8666feffad:PHRWTD
3fb18143359b:BALERS 3fb709f8eed8:HARKEN 3fe3417d15c4:MEHTDJ 4009b71654e8:BOREKS 402a2af422b8:FGAABY
4079f3590743:PERKED 414595b4d204:DICTUM 4159d24c0fff:KEVELS 4199c17a51da:SOHUCR 41c00f7711e5:BUGSHA
4215852c3b1f:APATHY 425459a14f3e:FUNDIC 42585e7747cd:LUNKER 426233111afa:TALCKY 427724913815:HORUKN
428fde825cb0:DHYANA 42a8ed477c98:RAFFLE 42b8fdd83e95:GHOULS 435063288f9a:FEGNTJ 4390cf8b2f5e:BKPELU
44008719d5ce:WBPJDK 4453081c0c8b:BVPDXG 4463a81a4268:FLIRTY 4463bb78d03e:FLAYER 44c9675d5d71:SIXTES
44d2b1d9c970:HOOPLA 4507b26ca34e:PIAZZA 452c7d9a96fb:WAGING 454804cfd540:SIDPKT 4548a8ab7bf0:HUGELY
454c52436393:WNIFBD 455b90bb3651:GDHMUW 455e00a5b1d4:BEMEAN 456e308812b1:JOINER 4598e680902b:GOGGLY
45b1f09f79f8:CENTER 45bcfe87ab21:OSMICS 45e8e0560d80:EXOGEN 469d2c401578:ANIRAJ 4793f6b11e74:BMPBER
47afc8be6add:SOLVED 47e44eb0e29f:HORMBU 47f23d6b97e4:POLYPS 48941a5fd3a7:CASHED 48f4a68e9c10:AERATE
49261008456c:GUJJHJ 495f00ef9cb0:TURGKZ 49eb06444b19:DOOWOP 4a43c75b79a9:MARGAY 4ac758e46eaa:MOTIVE
4acf31915cec:CASEFY 4af9672fd041:BARQUE 4b38f68de89d:BOFFOS 4bd05ef4c9a3:WPGGFJ 4c940aa2511b:NGMJER
4ca2a5720130:MHONKC 4cd30c5b5b90:FROWST 4cddc2e83341:BOSKER 4d96297a0594:MISKAL 4e043154a3a5:PRNMGD
4eaba33b9b8b:SHANKS 4eb978d9fad5:QIBLAH 4eec07750138:AVENUE 4f48af7ad510:PROPER 4f510ca5731a:FPWZDD
4fbc2573f0c4:KIBBLE 502bc3cbd077:YHORPT 502fdc7a4487:ALICKS 50f9ea136840:GAGING 5176a5011b60:BODLNR
5195716b09b2:FORGET 51fa295ebc3f:SEXIER 523d8810a78b:KBNMIR 524b37c2872d:KNZVFJ 52c7eb469161:FINERY
52ed571f849f:PHKSOV 53237a8a749c:SACKED 53406a31f8b0:PAANGA 5501873af95b:THRIVE 550dedc330ee:SIMPLE
5605385fbf32:KJBOFW 5608152f6f81:FAWNED 56659f08ed2d:VESPER 56da78819eba:FERVID 57084c6630e2:FOLDER
57aef9aa523d:NEWEST 57b55e0a526b:FIDGUM 587a557009f9:BURTON 589107dd4e40:SHOVED 59433f1ceed2:BIFORM
596853e964c5:BPTVRA 596da42d0c80:BPNVFH 59a44873faea:HEAVER 5a3d2e78e68a:ENGRAM 5a4ed8c22c30:AGMHRE
5ad37bfd1117:GUOMRN 5b0628b8ffb7:MEEKER 5b677e9102e0:NIFBML 5be480f42a91:HATFUL 5bf2a9088b1e:APIARY
5c6f4ddc2ee1:GUESTS 5cba5f9b8bdc:BALLAD 5cd28d0d374b:DWNSES 5ddc28726fc2:QUEENS 5e1ec53279c6:PUHRDT
5fcb0a065dfc:CHIEFS 606a623031d7:HJMPCD 6075750c9b2f:HAZMAT 607e6a43960b:KEPPEN 6084fbccde72:DEIXIS
609741c85e8b:HODPGS 61006836c514:HOWFFS 61251fd01d2b:LISTED 62592a4d49bd:CONKED 629aa2eaf19b:GLOVED
62bfb1c94ff1:DJRHPT 62c8257f013d:GJWEES 62cec7cc9ff3:PHYTON 62d756dd32d5:MUTING 62f2adb739c3:DMBWBY
634b67031aff:PFKZWA 640ddb15f358:PLACED 641694dae2d2:PIDDLY 6426bbca8a35:PISSUP 64318dd2ca5a:KYTHES
648cabeec5c2:BHRUMK 64c55b7e7bfe:DREGGY 64d97bb747cc:MAGNUM 6584b900f312:PUDDLY 65c853a7ec64:BUNTAL
660563689582:JIHADB 667440bba0d6:HNTUDR 669cfa2a829b:DUJOUR 672a3e030524:SPEWED 6733abebe628:BERGEN
67516c1cb52f:TEAMED 677476bed97d:DHKTYD 6790f2b50c82:AWAKEN 67b149043a0c:ENFOLD 67cf90ec575c:BCBMVR
688183328c38:HWFKPA 68e08b2d9069:FIBRED 692bbd08777e:BRATTY 6942632f29c7:HELMED 69464a4167d9:DEFUND
69489e0abedb:MURPNH 69b939328311:KPORCD 69ec9a48e24f:AOUAPE 69fde510176d:HMCKRE 6a4f5d6e88cc:AIRBAG
6a976c33d7fc:GHIBLI 6aa32505805c:GRAPEY 6abd022ad9c6:BRACKS 6b0a71b9d8fb:AGOUTI 6bafc4dce7d6:BINBAG
6bc6ea7523d2:DOVENS 6bc80615c5be:DOUGHT 6befae5e7814:MOPERS 6c78f71499a1:PGMERN 6c7e2802e7ce:PBGLOD
6c929519de3b:FBXWBG 6d02a34b20ed:DTGAAS 6dab65f22645:FARMAQ 6e79e2549044:COPIED 6eace9136fed:UNICUM
700a7ca1daca:KONEKE 701b2681cb31:BHAJAN 703cb7e61f8d:OPAQUE 70c937a8ea66:BUNORT 70f88c0200de:AMYLIC
717c39ce3eed:XYDANG 71c1f19d73ab:ABVOLT 7230eaf07066:FIOHIN 72e8ee31b017:DBNMGR 731a87892062:HIPPIE
7352c570b69c:MURAGE 73e55f3756d8:DABBED 743d82cc8e4e:ROMTHN 747104d136e9:GIKMVG 7473f9f14525:DFKBBB
74cdeaa9b1e5:CORTEX 7518261335d5:TVPCRB 75408198e25c:CACHED 75aeedb1f808:REGEEH 75cb7018dd92:ZIBVFJ
7666f6d9351a:CHICLE 76b95439a562:GLACES 76d763fe7f73:CHOKER 770bfb581790:PILOTS 7710af86a773:BURKHA
7727e7df5e1a:BEDAUB 78919a1277f4:GUFFAW 795f960bd26e:INFLOW 797d54f22250:BFMKNZ 798f75aa4abd:TAMPED
7997159d2ee0:AZOTHS 7999d8787724:NVKBDE 7a2381a56309:KEFMPL 7a4d814a3158:MASCOT 7aa4616e3e5a:ENCAGE
7ab2842a615a:BOYARD 7b168c729104:TBNARD 7b73a6528857:JOLLER 7b8cd7feff5b:KILIMS 7ba2732c1ffb:HAPPEN
7bfa074f7dc8:OGMPSY 7c92837539a2:HENBIT 7cb96bc1fb4a:FERRUM 7cba0a3496a8:APPLET 7d36cd9f0e57:SWAMPS
7d6327d9f536:KANBAN 7d9090b8eb75:ACTIVE 7de7968155f4:FORAMS 7f541d4ee613:BECALM 7f771bddcc0e:MEGOHM
7fb0c72d615b:CHOSEN 812c909d88b7:RDMBGW 81a5683f8b7b:PRTBND 8208d3d7278a:DEFEND 826757e6c023:MIGGLE
82a01047516f:BWYAER 831f04cb3e81:BURBLE 83b1432034f9:FYHDWK 840c39751e3b:PYXIES 8446715f9782:PIBLNO
84599b05282f:MOUTDR 84abe587e555:HAWKEY 84aeb4cde4dc:KMGPRV 8524fa484f31:HKAMLN 852d80f4b0c4:BONPUY
854c9456f460:BREEZE 86958fc7b9a2:DYVOUR 86c9b15fde3e:BHINDI 86e054ba0929:GOMRUN 8729f5b69b07:DENMTG
87cb10c69434:BNMFDE 88bb060c5801:BREEDS 88ed80c74bd6:ZAIRES 890b1c863c14:QUIPPU 8918e225f467:CONGEE
894187003120:BKPZMN 89f06e085a45:BICORN 8a177cd0e367:BEMIXT 8a1a236017ed:BURKED 8a1d74b32efb:DFHPVR
8a3eb6762be4:CUPULE 8a51a4bc9a55:BFJRAD 8a9dab6d34e5:EMPIRE 8aefd20c27fa:GFZDMR 8b24f6599eb4:MOPBUY
8b4505906185:KELSON 8b4606915e15:BINDER 8b6f91f4700c:FUZILS 8b712e46fdf3:AFFAIR 8b93fc070994:BRANDY
8bdd26c8c967:PTRNVD 8c273df46d9b:DOMBUV 8cbb77681354:ANGSTY 8ccc67375ff4:EVOKER 8ccf2a53a34d:ELFISH
8d6cbec0b4d3:ZNGTFK 8e1b5d1e86c2:TEPEFY 8e841ba5a9d9:EXODOS 8ea08090f83c:UNKEPT 8eab6db84242:BOMBED
8ee0a04fb42a:LOPPED 8f2009c220a1:HJMFYA 8f3aa2e0f237:HAKEEM 8f4b8530bae1:DROUKS 8f4cb4dea812:ADIEUX
8fb35f9794b3:JAMUNS 8fed292f6e28:COCKUP 906c835a48a8:ATAVIC 90a737bdecf4:APHONY 90accad77865:BTGJAA
90ba4dca1201:DESERT 92443f132dba:BEFOOL 926027f2d9c5:FUMULI 927dc1f39e6f:CRUSTY 92de193f055a:VIDPFD
92f4322f5d39:PAPADS 937c9ac7eaa9:INFECT 93943690d3f0:NEDGFT 93a9eeda7e1b:KEVDEP 93dba1fbe2e7:DEAVED
9461c973c2b1:BEDLAM 946324c386f3:KPBJHN 94889621a04e:BOUGFX 94dacd71edf0:BELIES 95702935b0d6:HYPOED
95fed0e577eb:PIBTMH 96498cec3c42:SKUNKS 97590d3d6d12:TOBRMN 977e36b631db:HUMMUS 98436cff445f:BELAYS
98d524dbdfbd:DFOBJK 98ec05703a8b:BRUTAL 99e232701b0e:DHMFNP 9a07a154fcaa:GOTTEN 9a09294721d9:EGGNOG
9a810ba3eb69:CHRISM 9aed73e88e30:MCRNTO 9af03c55e69d:TZBGES 9b1069c24e60:BARIIJ 9b3f738cd751:EVILLY
9b5a80cee6f1:BFMTHC 9b74df7b3385:BECKON 9c64e33e3ba4:DOGMAS 9c8684f92812:ZDVKNC 9d2803a22dd6:HTOFDN
9d38c2d9aca0:BOLSHY 9d537758cebe:ABJECT 9d589631c1ea:TEAZLE 9d960f7e6319:OPBFDG 9db2ccbad359:DEFORM
9e1b3480738b:FLAYED 9e40468a356c:ETHICS 9e5f0b50480e:PTAKER 9f081c86cdf2:BHJKNP 9f1a2d389ecd:BONBCS
9f66650d787e:FHRJMT 9f99f90c6c88:GFHPWJ 9fcfbdfbe885:FRIDGE 9fe3b4fd9f18:BONPAL a01a0c7dbe39:LASTLY
a093af1ac509:ARISEN a0bb44b8af0a:ABLUSH a0d30c8d2647:HEXANE a0d96a09c8a8:BALLSY a0e6bc6b91f3:EARNED
a0ff952c4525:DBAKAN a13e84b5fae3:HOUOSE a144c37dd0f6:UGMAPA a15ed82ecb0e:BABOOS a16721000d4f:BIDDER
a1893e11150d:MDHONP a1a48add29b6:SNOHUB a1fbaf48523c:PHTDNA a27bbccd6c8a:ZBMTGR a2817e73b88b:JAWLED
a2bef190b0bd:NUMDAH a2ee8940ea50:MRHTUP a2fd0f443068:ALIYAH a305b95e0c87:GUBBER a366490e1a43:DESOXY
a3a5a8c2afb0:BLASTS a3fc90fdd20c:ARMADA a459aa6cc92a:PREXES a4d7b8c8bd97:BROWSE a5259f7d5240:MBRNHY
a52646a1be5e:YHPFWZ a5bcd69c64cb:BRONZY a5bed7186cbf:CHIRAL a657aea2a985:DHWPVY a68a2dd4d7be:BDNAIV
a6d79fea78af:COMBOS a6e5419b6b4f:MVZKAD a761ad30c737:PGYBOL a762f2e8dafa:AGREED a7ee4a66a3d3:BYPLAY
a80e263ab880:FERBAM a8126dde3060:CHAFFS a8424db7b5b5:NRZKBT a880e709f819:GOOGLE a89206ecd2b3:LAVRAJ
a8d8f4359ade:BITCHY a92ea3e33084:BUFEHN a949617071a0:DJEMBE a9b81441f55b:GLPATM aa404ecc79ee:IODIZE
aa586f1fb382:BIDDEN aaf04fb211af:AEGAFJ ab16ddce6d9a:BANKER ab618a9b9e10:SPOKES ab7c4281799d:DICKED
abcd629094a2:FILMIC ac13db3c48c2:REGRET ac5ba5dfbaef:MPODWR ad09cf97628a:FBGJWZ ad300f4c28ba:JOYPAD
ad367350f8cc:ANQZMK ad833948ac27:BWYAAA ad9364ae9821:JUICED adc7860c2f9b:JIMINY aedb021cfb07:EFFECT
aeea1c8fb6ad:PUDDLE af45c9a1c2ed:SUBGUM af4aa01c729c:HAMMAL af5a7da88212:BFAAPV afdaa62d95a5:CHIEVO
afe6951f7fbe:ERRORS b007fb8a0a7b:HUNYAK b00edcc1146c:BISECT b0466debc2a6:HEDWKX b0a0c81764c5:SYNOPH
b0b2cd4856c5:RGWVKM b0e829d34eb2:BAWDRY b12fb5c51d3c:ZVMWYG b14113e93747:CALIES b1485bf3377b:SCAPED
b14f7decdf91:WHEECH b15356484b95:DINKLY b186e66a5dc3:FAWNER b20b264f7b73:PILAFS b218916be6ef:DROWND
b27c9d237130:DONORS b2af163abfaa:HUZPMR b2b47792b791:BFEHMR b2cb2abe86bd:EPHAHS b2dc4d9057dd:MDBPHT
b2fc6677941e:POMMEE b3107f1b3985:BDFTJZ b327485cdb0f:FANGAS b33813d9696d:BOUDIN b36c1309bf7a:SEIZES
b39108079190:BELTER b39f332cf44e:DEFAHY b4779f71f960:JOYOUS b47c885e7a28:FLOWED b4aa9290c0f0:BLOOPY
b4cbb24b558a:BEEBEE b51374b3569a:BITTEN b51e5f4e55c8:CHEAPS b53af4348974:ATRIAL b54703ed303d:FNEBPC
b547c9e30f9c:BFGPBD b5cf27023d87:FKABED b5fbf719ccc6:KEEPER b621fd96438f:UOHKRN b6a7706c7aa5:HVMKRT
b6e5c71e8337:PALELY b86f8f3c2a70:PVKWXC b8b76caa64a4:GAZOOS b8dbb51f36cd:FRENCH b8f477235113:BROPNK
b90e9a17a977:AMBAGE b9452631784c:ANGREZ b9a01d849d3d:HOMELY b9ac91150738:XAAAUY ba23b6057c53:MPBUGD
ba257eed1339:FAVORS ba2c581a13d9:BENDER ba508bdbd878:HMEGAW bba3bc3fca53:BHURAJ bba7b90234a4:DEGERM
bc3bce758b0a:EXTOLL bc968bca50ec:FROTHY bcccab6e37aa:PUNRKB bd2de3c36a15:KIBITZ bd79fbe7bad5:EBBING
bdad200e3b85:HEUGHS bdcd77128596:INVOKE beb9f378ed7a:BFZBER bed28bb86387:COMPOS bfe746d8b729:TMAAGD
bfed21cc8e6b:KHANGA bff50c7d63bb:FIROJJ c03e80a0680a:FERVOR c040a43f60bb:GRUFFY c059f4054b81:PORTER
c07b151fc935:BIGWIG c0b1306297ea:LIMEYS c104f207b794:CEDING c117ae20510c:ASTRAY c14ee331c9a9:SADDLE
c16ae0315b11:GIPPOS c17bb8f4c976:JIFFLE c1a3b7e350f2:HVOSBP c1f62f25ae43:BLANKS c24b1a3b78c3:HGOZVB
c2b2ecf38105:HOBBIT c324d3842f65:FISHED c3989f49a064:JINXES c3f09eba0f61:BONING c45bc297f725:CLOSED
c48276711f3f:JUNGLE c4d9923277cb:BIKERS c506716fab11:FOMENT c54fa5d376d4:SERNDV c56f9984da2f:OHNPAU
c5a28b3a245e:BFGTAJ c5bc68333fce:BUSILY c624489e7b98:BDGYWH c624511860ba:BATBOY c6523d160758:OUNRTM
c670430029a3:HPODVG c68c8db91ed1:CASABA c690d6824540:GREAVE c6e910d9cd93:RACISM c74b9b8510dc:MACLED
c74e4d06999f:EXILED c7d036765d2f:SKULKS c83a12543f24:PUMNOT c8be7238b344:BORROW c8dad1d8b65b:GNDFHR
c98c36c1e4a0:MULEYS c9af40b159c3:DFQGTP c9f5815eef6c:BROODY ca68122ff502:APPEAL ca7b737a97aa:AVERTS
ca96b3469ce5:ADAGIO cb055a916aa9:CUSHAT cb50dec9ee03:BUCHNG cb87f6ee2790:DOFFED cb904f633c11:SPIFFY
cbab2a128ae4:FAKERY cbe6f9e6d4b3:RUMDUM cc5e32eba181:TOMBOY cca472897ee4:BGOKDT ccd4d2218df3:TIPFBK
ccfba3febe0e:MRUOTB cd2418dd4d07:BADGED cd54c5422fd1:HUTZPA cd5979fe2209:SCULPS cdfb2f9e6698:BALLON
ce0eba9f856f:SPEVSN ce16f1a3c4d6:MOAYLH ce50908c4962:BNOBKE ce5e5582dd4b:DOGDOM ce8acb877581:MARMOT
cfb1096723b5:XHZPAR cfd1602bb68f:REBNAY d09af1af7687:HATPIN d0a16bceb3ea:BRIBER d1344caf6fac:CHEBEC
d15e11db5db6:QUAGGA d1b11a85bd61:FUVHPK d24f8352119c:ANIONS d298158551f6:PLUMMY d315932da5c1:DEVONS
d401f3a1d62d:OUFMPY d434489a3833:BRIGHT d43f03da9e07:JKRHRT d4cb42e84198:SCHLUB d4cc470ac04a:HELPED
d4ddaca50442:HELMER d5477f79f07d:BEMOVY d5bf01c814e9:BEFALL d5ca9510fe8e:BKDNFU d6034652eb0c:ABRADE
d607fb1f2f8b:WNAZAE d61e04e6064d:BABOOL d650b247ca11:BJSVZB d653d76cdb39:REFLEW d69dfbde7485:MITDRN
d6b9d9ad65dd:PIMPLE d6e06e2bb623:DEAFLY d6eee6864802:DOBMPR d6ffa4c4078a:CALLOP d712d7765885:COLOGS
d821bb9030b2:BMSYHP d84820504963:BIOMES d849f1a9fbd6:PRICKS d8879b1c52be:JINKER d8b8946b0408:GROVES
d8fccda36638:SHIMMY d9295b85d81e:FPZEER d940aaa006e1:SLMTUY d94b3a48ef7a:CHAINS d9c73689bea3:KIDDOS
d9d9a07df5cf:CUBBED da2b243b6452:FEGTDR da68c082afea:MAKUTA daa839921d2a:ECOTAX db9ba04f3372:FKUTMX
dbe43c9ea94d:KCHOCM dc93005dec5a:HYNTOR dd207d307c0d:FHJEES dd6aeeaee869:BEVELS ddd528f9d608:CLERKS
dde199a5c403:JOURNO ddf2d3cc54c4:SHIFTY de353516f3fd:PAGANS de68c71244f6:BIZNIZ ded617afc845:INSANE
ded937dd221b:FUNGKH ded9df5024f4:FHPAED deee79fe7b70:BEGCHD df72b83ea73e:HOCKET df83a7c1f4b8:BPNKOR
dfea0c6d6156:CASING dff4b7016f9f:DEVILS e018e83f7df9:JIRGAS e09c45018db2:NHCMED e0d20c038306:FORGED
e0de593b005b:MRDGON e172a3d77c1a:BKMGRW e1fb81861f03:BICEPS e231ce2f7ec4:MANICS e23da8bdb2c2:DUFFER
e2410ea5c8ba:BRUNOP e27b3fd76a46:NKTGHF e2b504719d40:ANUJAY e3349a7c71b3:JHUGGI e35767788474:SURAST
e38fcc72e88a:WDFPIL e3cd3c0d8e85:DEINKS e407adf0d50e:ADDLED e472bc1682a0:GNBKBD e480086d9d61:BRODKV
e52d221ae276:FUNDAS e580ea1150cf:DIOXID e6205dbe40a0:PHOTOS e65da00f4b00:POGEYS e692f4e001d9:BACKED
e6a7e5afba0c:KOPJES e6bf73407e2f:DROOPY e6c266b34597:LOVING e6fda876f71d:HOKILY e746c302e5b9:JUMPER
e748c2b091a3:DHPULN e75d448e9b2d:PEPNGK e7eff481588f:BOYISH e835ed815655:HALVES e87b407824c2:BONNET
e87b778e6e85:UPMORH e8d676e6300e:GHYLLS e9344d9d62d7:NRODIW e93f5205f7de:NBCFGK e9563da83551:BXTFDN
e9662f5b0240:CELLOS e973881730ab:FUNDIE e97bb113c5aa:KHPZJW e9c327587594:BODUGM ea90e8a6cc63:LUQMAQ
ea961c043e8a:FORMIC eae122934eb0:ABAYAS eaea0e9e05e4:DENTAL eb20a4146019:BRAWLY eb55b79cd9a0:NEKTON
eb8703e132a7:BEAMER ebc0604bf169:KNIROP ecada7361707:HMPTNU ecd495418a34:KABOOM ed317342765b:MOPERY
edc6c391390f:RBDHTN ede2bfd6fcfb:DUNGED ee13ad1a4d0a:SLOJDS eee593a0d1fa:OCLOCK eef5a6e64ae9:PONBUT
ef1d2faa00ef:MOHAWK efd552a1cc2f:FARMED eff3449a4270:AUMBRY f041675ec24b:MFCPAC f06320815f4c:DEVOID
f06dccff0f19:SKINKS f08bc1f5cd1a:BESNOW f099526c92a0:SMGFTW f0ca16eba5b0:EMCEED f0df2a6e0c27:CEASED
f0fe634d17e0:HUMERI f10df78be129:MPDORN f183c7e58c27:GUNBOT f1de2100fa3a:CADDIS f22f2f7825b9:JESTER
f2344edaa274:DIALOG f253d7876ba9:RELOCK f279b8949538:MFGUOJ f32739ee51a7:CALCES f3420430c082:BIMBOS
f34735a49a5d:SKANKY f43a5eb40b2b:PLAGUE f47271f55f9c:BANDED f4960182c206:BANRAJ f5117d7b60af:CABALS
f5202b5eaa94:BIGAMY f55286941906:LENSES f58e9114fa1b:UNHOLY f59e9b68b705:FECIAL f5c6d8b76898:DJINNS
f5cdd2d74c6f:AMBARI f66e6dad3e8b:GFMKTR f6bad36f8187:HIPPUS f6e7bc7a82cb:EXTEND f723866032e2:DPKBFJ
f7f34d0d66a1:JKNDAE f823fdb19d12:COVERS f82bf4b5c9de:SUBGPM f82d5807e777:DROYTM f851958970ea:NOTIFY
f8b49a4aa593:GAGGLE f8f322d8cbf5:DZASXB f980f72efc76:HEVWDJ f9be5578a719:DOUNKR f9cb694690c3:CERISE
fa18ac561b51:FEMDED fb05aeefc45d:FLEDGE fbe497c03901:FHEXJP fc0850e3be77:AMPERE fc5dad5fd670:FINCAS
fcb7a0f01cc4:DEPUTY fd38d5c2af27:BLKDMR fd5f1395761a:FNTEER fe03b71f29ae:MGVPOR fe2be0c1bd80:ABACAS
fe48066e3ddc:MOPIER fe4b5e42ad9a:TNOHYP feb14af57cc3:KTCFHC ff025d01c728:COSMIC ff0d8c51d257:PFDHES
ff2ae8303928:RECLED ff2e2880a8f2:KRMOPN ff8b988501c6:FIGURA ffd5c7ec3f26:BATHED
"""
BOOK = {entry[:12]: entry[13:] for entry in ENTRIES.split()}

if __name__ == "__main__":
    main()
