# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections import OrderedDict
from typing import Any
got_tabulate: bool
got_matplotlib: bool
class ModelReportVisualizer:
    TABLE_TENSOR_KEY: str = ...
    TABLE_CHANNEL_KEY: str = ...
    NUM_NON_FEATURE_TENSOR_HEADERS: int = ...
    NUM_NON_FEATURE_CHANNEL_HEADERS: int = ...
    CHANNEL_NUM_INDEX: int = ...
    def __init__(self, generated_reports: OrderedDict[str, Any]) -> None: ...
    def get_all_unique_module_fqns(self) -> set[str]: ...
    def get_all_unique_feature_names(self, plottable_features_only: bool = True) -> set[str]: ...
    def _get_filtered_data(
        self,
        feature_filter: str,
        module_fqn_filter: str,
    ) -> OrderedDict[str, Any]: ...
    def _generate_tensor_table(
        self,
        filtered_data: OrderedDict[str, dict[str, Any]],
        tensor_features: list[str],
    ) -> tuple[list[Any], list[Any]]: ...
    def _generate_channels_table(
        self,
        filtered_data: OrderedDict[str, Any],
        channel_features: list[str],
        num_channels: int,
    ) -> tuple[list[Any], list[Any]]: ...
    def generate_filtered_tables(
        self,
        feature_filter: str = '',
        module_fqn_filter: str = '',
    ) -> dict[str, tuple[list[Any], list[Any]]]: ...
    def generate_table_visualization(
        self,
        feature_filter: str = '',
        module_fqn_filter: str = '',
    ) -> None: ...
    def _get_plottable_data(
        self,
        feature_filter: str,
        module_fqn_filter: str,
    ) -> tuple[list[Any], list[list[Any]], bool]: ...
    def generate_plot_visualization(
        self,
        feature_filter: str,
        module_fqn_filter: str = '',
    ) -> None: ...
    def generate_histogram_visualization(
        self,
        feature_filter: str,
        module_fqn_filter: str = '',
        num_bins: int = 10,
    ) -> None: ...
    generated_reports: OrderedDict[str, Any]
