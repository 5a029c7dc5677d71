"""Step 2 of onnx/mentions.onnx, in the training environment: a logistic regression.

Prints how it does on sentences that it was not fitted to, then fits it to them all.
"""

import argparse
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold, cross_val_predict

import onnx
from onnx import TensorProto, helper, numpy_helper

DIMENSIONS = 384
# Whether each label is a true mention, and how much it counts.
LABELS = {"practice": (1, 1.0), "choice": (1, 0.5), "other": (0, 1.0), "trap": (0, 0.4)}


def export(weights: NDArray[np.float64], bias: NDArray[np.float64], path: Path) -> None:
    graph = helper.make_graph(
        [
            helper.make_node("Gemm", ["features", "weights", "bias"], ["logit"], transB=1),
            helper.make_node("Sigmoid", ["logit"], ["chance"]),
        ],
        "mentions",
        [helper.make_tensor_value_info("features", TensorProto.FLOAT, [None, weights.shape[1]])],
        [helper.make_tensor_value_info("chance", TensorProto.FLOAT, [None, 1])],
        [
            numpy_helper.from_array(weights.astype(np.float32), "weights"),
            numpy_helper.from_array(bias.astype(np.float32), "bias"),
        ],
    )
    onnx.save(
        helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=9), path
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("features", type=Path, help="the .npz file from mention_features.py")
    parser.add_argument("--out", type=Path, default=Path("onnx/mentions.onnx"))
    arguments = parser.parse_args()
    rows = np.load(arguments.features)
    labels = rows["labels"]
    truth, weight = np.array([LABELS[label] for label in labels]).T
    # The sentence's mean and the cues vary less than a token's state, so they are scaled up.
    scale = np.full(rows["features"].shape[1], 3.0)
    scale[:DIMENSIONS], scale[DIMENSIONS : 2 * DIMENSIONS] = 1, 2
    features = rows["features"] * scale

    model = LogisticRegression(C=0.06, max_iter=500)
    chance = cross_val_predict(
        model,
        features,
        truth,
        groups=rows["sentences"],
        cv=GroupKFold(5),
        method="predict_proba",
        params={"sample_weight": weight},
    )[:, 1]
    clear = np.isin(labels, ["practice", "other"])
    print(f"auc={roc_auc_score(truth[clear], chance[clear]):.3f}")
    for label in ("practice", "choice", "other"):
        print(f"{label}: {np.mean(chance[labels == label] >= 0.5):.3f} kept at 0.5")
    model.fit(features, truth, sample_weight=weight)
    export(model.coef_ * scale, model.intercept_, arguments.out)


if __name__ == "__main__":
    main()
