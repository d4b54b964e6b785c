# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
import torch.fx.node
import torch.nn
from collections import OrderedDict
from collections.abc import Callable
from typing import Any
import torch
from torch.ao.quantization.fx._equalize import EqualizationQConfig
from torch.ao.quantization.fx._model_report.detector import DetectorBase, DetectorQConfigInfo
from torch.ao.quantization.fx._model_report.model_report_visualizer import ModelReportVisualizer
from torch.ao.quantization.fx.graph_module import GraphModule
from torch.ao.quantization.observer import ObserverBase
from torch.ao.quantization.qconfig_mapping import QConfig, QConfigMapping
class ModelReport:
    def __init__(self, model: GraphModule, desired_report_detectors: set[DetectorBase]) -> None: ...
    def get_desired_reports_names(self) -> set[str]: ...
    def get_observers_of_interest(self) -> dict[str, set[str]]: ...
    def prepare_detailed_calibration(self) -> GraphModule: ...
    def _insert_observer_around_module(
        self,
        obs_fqn: str,
        target_node: torch.fx.node.Node,
        obs_to_insert: ObserverBase,
        observer_args: tuple[Any, ...],
        insert_post: bool,
    ) -> None: ...
    def _get_node_from_fqn(self, node_fqn: str) -> torch.fx.node.Node: ...
    def generate_model_report(
        self,
        remove_inserted_observers: bool,
    ) -> dict[str, tuple[str, dict[Any, Any]]]: ...
    def _is_same_info_for_same_key(
        self,
        info_dict_a: dict[Any, Any],
        info_dict_b: dict[Any, Any],
    ) -> bool: ...
    def _reformat_reports_for_visualizer(self) -> OrderedDict[Any, Any]: ...
    def generate_visualizer(self) -> ModelReportVisualizer: ...
    def _generate_qconfig_mapping_helper(
        self,
        detector_qconfig_info_combined: dict[str, DetectorQConfigInfo],
        generation_function: Callable[..., Any],
    ) -> QConfigMapping: ...
    def _update_detector_quantizaiton_qconfig_info(
        self,
        combined_info: DetectorQConfigInfo,
        new_info: DetectorQConfigInfo,
    ) -> None: ...
    def _update_detector_equalization_qconfig_info(
        self,
        combined_info: DetectorQConfigInfo,
        new_info: DetectorQConfigInfo,
    ) -> None: ...
    def _generate_module_fqn_to_detector_info_mapping(
        self,
        update_qconfig_info_function: Callable[..., Any],
    ) -> dict[str, DetectorQConfigInfo]: ...
    def generate_qconfig_mapping(self) -> QConfigMapping: ...
    def _quantization_config_generator(
        self,
        detector_qconfig_info: DetectorQConfigInfo,
        module: torch.nn.Module,
    ) -> QConfig: ...
    def _equalization_config_generator(
        self,
        detector_qconfig_info: DetectorQConfigInfo,
        module: torch.nn.Module,
    ) -> EqualizationQConfig: ...
    def generate_equalization_mapping(self) -> QConfigMapping: ...
    _model: GraphModule
    _desired_report_detectors: set[DetectorBase]
    _desired_detector_names: set[str]
    _detector_name_to_observer_fqns: dict[str, set[str]]
    _prepared_flag: bool
    _removed_observers: bool
    _generated_reports: dict[str, dict[Any, Any]]
