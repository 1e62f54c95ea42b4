"""Every kind of pane, in the order in which they take their places."""

from functools import cache

from gradviz.core.spec import Spec
from gradviz.ui.moment import Moment
from gradviz.ui.panes.bowl import BowlPane
from gradviz.ui.panes.contours import ContourPane
from gradviz.ui.panes.cost import CostPane
from gradviz.ui.panes.data.line import LinePane
from gradviz.ui.panes.names import name_of
from gradviz.ui.panes.pane import Pane
lazy from gradviz.ui.panes.by_hand import ByHandPane
lazy from gradviz.ui.panes.confusion import ConfusionPane
lazy from gradviz.ui.panes.curve import CurvePane, SlopePane
lazy from gradviz.ui.panes.data.agreement import AgreementPane
lazy from gradviz.ui.panes.data.cloud import CloudPane
lazy from gradviz.ui.panes.data.images import MistakesPane
lazy from gradviz.ui.panes.data.margins import MarginsPane
lazy from gradviz.ui.panes.data.regions import RegionsPane
lazy from gradviz.ui.panes.decision import DecisionPane
lazy from gradviz.ui.panes.errors import ErrorsPane
lazy from gradviz.ui.panes.gradient_check import GradientCheckPane
lazy from gradviz.ui.panes.hinge import HingePane
lazy from gradviz.ui.panes.network import NetworkPane
lazy from gradviz.ui.panes.row_costs import RowCostsPane
lazy from gradviz.ui.panes.scores import ScoresPane
lazy from gradviz.ui.panes.standings import StandingsPane
lazy from gradviz.ui.panes.sweep import SweepPane
lazy from gradviz.ui.panes.table import TablePane
lazy from gradviz.ui.panes.theta_bars import ThetaBarsPane
lazy from gradviz.ui.panes.timing import TimingPane
lazy from gradviz.ui.panes.tuning import TuningPane


def panes_for(moment: Moment) -> list[type[Pane]]:
    """The first screen needs only four, and is quicker and smaller for not importing the rest."""
    scene = moment.scene
    is_plain = (
        moment.inputs == 1
        and scene.spec == Spec()
        and not (scene.held_out or moment.extras or moment.is_race)
    )
    kinds = (LinePane, BowlPane, ContourPane, CostPane) if is_plain else all_panes()
    suited = [kind for kind in kinds if kind.applies(moment)]
    named = [kind for kind in suited if name_of(kind) in moment.panes or (kind.extra and moment.panes)]
    return named or suited


@cache
def all_panes() -> tuple[type[Pane], ...]:
    return (
        *(LinePane, RegionsPane, MarginsPane, CloudPane, AgreementPane, MistakesPane, NetworkPane),
        *(DecisionPane, BowlPane, CurvePane, ContourPane, SlopePane, CostPane, HingePane),
        *(ThetaBarsPane, ScoresPane, ConfusionPane, StandingsPane),
        *(
            SweepPane,
            ByHandPane,
            TablePane,
            ErrorsPane,
            RowCostsPane,
            TimingPane,
            GradientCheckPane,
            TuningPane,
        ),
    )
