"""EML trees and their text syntaxes."""
