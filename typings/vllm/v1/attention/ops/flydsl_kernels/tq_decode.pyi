# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import flydsl.expr as fx  # type: ignore[import-not-found, import-untyped]
HEAD_SIZE: int
KV_BLOCK_SIZE: int
TILE_SIZE: int
N_CENTROIDS: int
QUERY_GROUP_SIZE: int
WARP_SIZE: int
NUM_WARPS: int
BLOCK_THREADS: int
KV_COMPUTE_BLOCK: int
N_TILES: int
NUM_SOA_FIELDS: int
SOA_K_NORM: int
SOA_V_SCALE: int
SOA_V_ZERO: int
KEY_DATA_BYTES: int
VAL_DATA_BYTES: int
DATA_BYTES_PER_SLOT: int
MFMA_M: int
MFMA_N: int
MFMA_K_BF16_QK: int
MFMA_K_BF16_PV: int
QK_K_CHUNKS: int
PV_N_CHUNKS: int
Q_LDS_BYTES: int
KV_TILE_LDS_BYTES: int
LOG2E: float
NEG_INF_VAL: float
@fx.struct
class SharedStorage:
    cent: fx.Array[fx.Float32, N_CENTROIDS]
    q: fx.Array[fx.Int32, Q_LDS_BYTES // 4, 16]
    kv: fx.Array[fx.Int64, KV_TILE_LDS_BYTES // 8, 16]
def build_tq_decode_module(
    num_seqs: int,
    num_kv_heads: int,
    num_partitions: int,
    max_blocks_per_seq: int = 512,
    softmax_scale: float | None = None,
    query_group_size: int = ...,
    kv_block_size: int = ...,
    tile_groups_per_partition: int = 1,
): ...
