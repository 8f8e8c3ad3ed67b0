"""Reads { X, y, query, truth } as JSON, and prints the test RMSE of the usual Python learners."""
import json
import sys
import warnings

import numpy as np
from lightgbm import LGBMRegressor
from sklearn.compose import TransformedTargetRegressor
from sklearn.ensemble import RandomForestRegressor
from sklearn.linear_model import RidgeCV
from sklearn.neighbors import KNeighborsRegressor
from sklearn.neural_network import MLPRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

warnings.simplefilter("ignore")
job = {name: np.array(values, dtype=float) for name, values in json.load(sys.stdin).items()}
network = MLPRegressor(hidden_layer_sizes=(64, 64), early_stopping=True, max_iter=500, random_state=0)
learners = {
    "ridge": make_pipeline(StandardScaler(), RidgeCV()),
    "knn": make_pipeline(StandardScaler(), KNeighborsRegressor()),
    "forest": RandomForestRegressor(random_state=0),
    "boosting": LGBMRegressor(verbose=-1, n_jobs=1),
    "mlp": make_pipeline(StandardScaler(), TransformedTargetRegressor(network, transformer=StandardScaler())),
}

errors = {}
for name, learner in learners.items():
    try:
        predicted = learner.fit(job["X"], job["y"]).predict(job["query"])
    except ValueError:  # Too few rows for it.
        continue
    errors[name] = float(np.sqrt(np.mean((predicted - job["truth"]) ** 2)))
print(json.dumps(errors))
