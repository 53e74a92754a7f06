// The pool analyses and loads a main module for each file. Tests import the Worker themselves.
export default {};
