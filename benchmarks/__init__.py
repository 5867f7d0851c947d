"""Whole-process measurements of Casewright beside its peers."""
