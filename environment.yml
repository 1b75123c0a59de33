# conda env create -f environment.yml, then: conda activate projectile-course
name: projectile-course
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.9.15
  - beautifulsoup4>=4.13
  - click>=8.2
  - ipykernel>=6.17
  - ipython>=7.34
  - ipywidgets>=8.1
  - jupyter_client>=8.6
  - jupyter_core>=5.7
  - jupyter_server>=2.4
  - jupyterlab>=4.2
  - jupytext>=1.16
  - markdown-it-py>=3
  - matplotlib-base>=3.9
  - mdit-py-plugins>=0.4
  - nbclient>=0.10
  - nbformat>=5.10
  - numpy>=2.0
  - packaging>=23
  - pillow>=10.3
  - pygments>=2.17
  - pyyaml>=6
  - sympy>=1.13
  - traitlets>=5.14
  - pip
  - pip:
      - ziamath>=0.13
      - --editable .
