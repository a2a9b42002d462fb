"""The quick proofs, against a blocking game played out in full."""

from functools import cache
from random import Random

from tresenraya.machine.blocking import blocks_moving_first, blocks_moving_second, finds_pairing
from tresenraya.machine.position import mask_of

CELLS = range(8)


@cache
def is_blocked(gaps, attacker_moves):
    if not gaps or 0 in gaps:
        return not gaps
    bits = [1 << cell for cell in CELLS if any(gap >> cell & 1 for gap in gaps)]
    if attacker_moves:
        return all(is_blocked(frozenset(gap & ~bit for gap in gaps), False) for bit in bits)
    return any(is_blocked(frozenset(gap for gap in gaps if not gap & bit), True) for bit in bits)


def test_no_quick_proof_claims_a_block_that_fails():
    rng = Random(0)
    claims = set()
    for _ in range(1500):
        gaps = [mask_of(rng.sample(CELLS, rng.randint(2, 4))) for _ in range(rng.randint(1, 8))]
        if finds_pairing(gaps) or blocks_moving_second(gaps):
            assert is_blocked(frozenset(gaps), True), gaps
        if blocks_moving_first(gaps):
            assert is_blocked(frozenset(gaps), False), gaps
        claims.add((blocks_moving_first(gaps), blocks_moving_second(gaps)))
    assert claims >= {(True, True), (True, False), (False, False)}


def test_a_pairing_proves_a_block_that_the_bound_cannot():
    assert blocks_moving_second([0b11, 0b1100, 0b110000])
