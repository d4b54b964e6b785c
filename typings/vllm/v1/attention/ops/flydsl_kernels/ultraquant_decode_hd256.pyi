# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
HEAD_SIZE: int
KV_BLOCK_SIZE: int
TILE_SIZE: int
N_CENTROIDS: int
QUERY_GROUP_SIZE: int
WARP_SIZE: int
BLOCK_THREADS: int
KV_COMPUTE_BLOCK: int
N_TILES: int
FP8_GROUP_SIZE: int
N_GROUPS: int
KEY_CODE_BYTES: int
VAL_CODE_BYTES: int
K_SCALES_OFFSET: int
V_CODES_OFFSET: int
V_SCALES_OFFSET: int
SLOT_CONTENT_BYTES: int
MFMA_N: int
PV_N_CHUNKS: int
LANE_CODE_BYTES: int
HALVES: int
HALF_HDIMS: int
SUBCHUNK_HDIMS: int
Q_GROUPS_PER_ROW: int
Q_ROW_SHIFT: int
Q_COL_MASK: int
KV_ROW_PAD_ELEMS: int
KV_ROW_ELEMS: int
KV_ROW_BYTES: int
KFP4_ROW_PAD_I32: int
KFP4_ROW_I32: int
KV_TILE_LDS_BYTES_PADDED: int
SCALE_LDS_BYTES: int
LOG2E: float
NEG_INF_VAL: float
def build_ultraquant_decode_hd256_module(
    num_seqs: int,
    num_kv_heads: int,
    num_partitions: int,
    padded_slot: int,
    max_blocks_per_seq: int = 512,
    softmax_scale: float | None = None,
    query_group_size: int = ...,
    kv_block_size: int = ...,
    tile_groups_per_partition: int = 1,
    fuse_qrot: bool = True,
    stride_q_seq: int | None = None,
    stride_q_head: int | None = None,
): ...
