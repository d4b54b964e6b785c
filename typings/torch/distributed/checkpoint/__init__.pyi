# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.distributed.checkpoint import (
    api as api,
    default_planner as default_planner,
    filesystem as filesystem,
    hf_storage as hf_storage,
    metadata as metadata,
    optimizer as optimizer,
    planner as planner,
    protocol as protocol,
    quantized_hf_storage as quantized_hf_storage,
    state_dict_loader as state_dict_loader,
    state_dict_saver as state_dict_saver,
    storage as storage,
    _extension as _extension,
)
from torch.distributed.checkpoint.api import CheckpointException as CheckpointException
from torch.distributed.checkpoint.default_planner import (
    DefaultLoadPlanner as DefaultLoadPlanner,
    DefaultSavePlanner as DefaultSavePlanner,
)
from torch.distributed.checkpoint.filesystem import (
    FileSystemReader as FileSystemReader,
    FileSystemWriter as FileSystemWriter,
)
from torch.distributed.checkpoint.hf_storage import (
    HuggingFaceStorageReader as HuggingFaceStorageReader,
    HuggingFaceStorageWriter as HuggingFaceStorageWriter,
)
from torch.distributed.checkpoint.metadata import (
    BytesStorageMetadata as BytesStorageMetadata,
    ChunkStorageMetadata as ChunkStorageMetadata,
    Metadata as Metadata,
    TensorStorageMetadata as TensorStorageMetadata,
)
from torch.distributed.checkpoint.optimizer import (
    load_sharded_optimizer_state_dict as load_sharded_optimizer_state_dict,
)
from torch.distributed.checkpoint.planner import (
    LoadPlan as LoadPlan,
    LoadPlanner as LoadPlanner,
    ReadItem as ReadItem,
    SavePlan as SavePlan,
    SavePlanner as SavePlanner,
    WriteItem as WriteItem,
)
from torch.distributed.checkpoint.protocol import CheckpointableTensor as CheckpointableTensor
from torch.distributed.checkpoint.quantized_hf_storage import (
    QuantizedHuggingFaceStorageReader as QuantizedHuggingFaceStorageReader,
)
from torch.distributed.checkpoint.state_dict_loader import (
    load as load,
    load_state_dict as load_state_dict,
)
from torch.distributed.checkpoint.state_dict_saver import (
    async_save as async_save,
    save as save,
    save_state_dict as save_state_dict,
)
from torch.distributed.checkpoint.storage import (
    StorageReader as StorageReader,
    StorageWriter as StorageWriter,
)
