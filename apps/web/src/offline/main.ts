import './forgetfulStorage.ts';
import '../main.tsx';
