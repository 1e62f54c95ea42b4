"""A Spec: a model as the user chose it."""

from dataclasses import dataclass, replace

from gradviz.core.setting import Setting


@dataclass(frozen=True)
class Spec:
    """`settings` holds those that are not at their defaults.

    `positive` names the positive one of two classes, if that is not the later. `query` is the x that a local
    model is fitted about, if that is not the mean. `landmarks` are points that the user has placed for a
    Gaussian kernel.
    """

    name: str = "linear"
    intercept: bool = True
    settings: tuple[tuple[str, float], ...] = ()
    positive: str = ""
    query: tuple[float, ...] = ()
    landmarks: tuple[tuple[float, ...], ...] = ()

    def __getitem__(self, setting: Setting) -> float:
        return dict(self.settings).get(setting.name, setting.default)

    def heeds(self, setting: Setting) -> bool:
        return not setting.needs or self[setting.needs[0]] == setting.needs[1]

    def tuned(self, setting: Setting, value: float) -> Spec:
        values = dict(self.settings) | {setting.name: setting.checked(value)}
        if values[setting.name] == setting.default:
            del values[setting.name]
        return replace(self, settings=tuple(sorted(values.items())))
