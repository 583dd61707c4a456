"""Values of trees and formulas: to proved digits, gate by gate, and by mpmath's own functions."""
